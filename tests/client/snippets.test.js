import { expect, test } from 'vitest';
import { definition as clientList } from '../../widgets/client-list/definition';
import { abilitiesFor, serverSnippet } from '../../widgets/embedding/snippets';
import { definition as logbook } from '../../widgets/logbook/definition';

const HELD = ['logbook:read', 'clients:read', 'logbook:write', 'clients:write', 'clients:invite'];

test("a writing key's snippet asks for the element's writes and no others", () => {
  expect(serverSnippet('', {}, abilitiesFor(logbook, HELD))).toContain(
    '"abilities":["logbook:read","clients:read","logbook:write"]',
  );
  expect(abilitiesFor(clientList, HELD).slice(2)).toEqual(['clients:write', 'clients:invite']);
  expect(serverSnippet('', {}, abilitiesFor(logbook, ['logbook:read']))).not.toContain('abilities');
});
