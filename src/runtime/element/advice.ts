import { isId } from '../../domain/ids';
import { THEMES } from '../../ui/root';
import { attributeName, type AttributeDefinition, type ElementDefinition } from './definition';
import type { ElementSettings } from './settings';
import type { Selection } from './widget';

// These are for the page's developer, so they are in English and each names its fix.

function expectation({ takes }: AttributeDefinition, value: string): string | null {
  if (takes === 'text') return null;
  if (takes === 'id') return isId(value) ? null : 'an id such as the API gives, which is a UUID';
  if (takes === 'folio')
    return value.length <= 7 ? null : 'an analysis folio of up to 7 characters, not a kit code';
  return takes.includes(value) ? null : `one of ${takes.join(', ')}`;
}

/** Why an element cannot be shown with these attributes, if it cannot. */
export function selectionFault(
  { attributes }: ElementDefinition,
  selection: Selection,
): string | undefined {
  for (const [name, attribute] of Object.entries(attributes)) {
    const value = selection[name];
    if (!value && attribute.required) return `needs the attribute ${attributeName(name)}.`;
    const expected = value && expectation(attribute, value);
    if (expected) return `has ${attributeName(name)}="${value}". Give it ${expected}.`;
  }
  return undefined;
}

const bare = (name: string): string => name.toLowerCase().replace(/^data-|[-_]|id$|url$/g, '');

/** Mistakes that leave an element working, though not as its page meant. */
export function slips(
  definition: ElementDefinition,
  { theme, links = '' }: ElementSettings,
  written: readonly string[],
): string[] {
  const known = ['apiBase', 'tokenUrl', ...Object.keys(definition.attributes)].map(attributeName);
  const misspelt = written.flatMap((name) => {
    const meant = known.find((other) => other !== name && bare(other) === bare(name));
    return meant && !written.includes(meant) ? `has no attribute ${name}. Use ${meant}.` : [];
  });
  const isTheme = !theme || THEMES.some((other) => other === theme);
  const unknownLink = links.split(/\s+/).find((to) => /[^a-z-]/.test(to));
  return [
    ...misspelt,
    ...(isTheme ? [] : [`has theme="${theme}". Give it one of ${THEMES.join(', ')}.`]),
    ...(unknownLink ? [`has links="${links}". Give it screens' names with spaces between.`] : []),
  ];
}
