const BYTE_ORDER_MARKS: Partial<Record<string, string>> = {
  '255,254': 'utf-16le',
  '254,255': 'utf-16be',
};

/** Text as editors and spreadsheets save it: UTF-8, UTF-16 with its mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()], { fatal: true }).decode(
      bytes,
    );
  } catch {
    // Unless it is streaming, Node.js 20 loses the euro sign, dashes and curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** One line of storable text: composed accents, plain single spaces, no colour codes and nothing invisible. */
export function cleanText(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\u200b\u00ad\p{Surrogate}]/gu, '')
    .normalize()
    .trim();
}

/** How often a global pattern matches. It is how a file past a limit is refused before it is parsed. */
export function countMatches(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}
