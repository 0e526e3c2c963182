import fc from 'fast-check';
import { expect, test } from 'vitest';
import { batchCodes, formatKitCode, MAX_KIT_BATCH, parseKitCode } from '../../src/domain/kits';

test('a code survives being printed, or put at the end of a URL', () => {
  const survives = fc.property(fc.stringMatching(/^\d{14}$/), (code) => {
    expect(parseKitCode(formatKitCode(code))).toBe(code);
    expect(parseKitCode(`https://kits.example/k/${code}`)).toBe(code);
  });
  fc.assert(survives, { seed: 14 });
});

test.each([
  '',
  '1234567890123',
  '123456789012345',
  '1.23E+13',
  'https://kits.example/123456789012345',
])('"%s" is no code', (text) => expect(parseKitCode(text)).toBe(null));

test('a legacy code shows as that word alone', () => {
  expect(formatKitCode('legacy-00482')).toBe('legacy');
});

test('one wrong digit never gives another code of the batch', () => {
  const codes = new Set(batchCodes('260512345', MAX_KIT_BATCH));
  expect(codes.size).toBe(MAX_KIT_BATCH);
  const slips = [...codes].flatMap((code) =>
    [...code].flatMap((right, at) =>
      [...'0123456789'.replace(right, '')].map(
        (digit) => code.slice(0, at) + digit + code.slice(at + 1),
      ),
    ),
  );
  expect(slips.filter((slip) => codes.has(slip))).toEqual([]);
});
