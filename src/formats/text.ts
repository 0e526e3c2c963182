const SNIFFED_BYTES = 4096;
/** Copied from a chat or a README along with the text. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;

/** Some programs leave out the byte-order mark. Every other byte of Latin text is then zero. */
function utf16Of(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const [even = 0, odd = 0] = [0, 1].map(
    (parity) => start.filter((byte, at) => byte === 0 && at % 2 === parity).length / start.length,
  );
  if (odd > 0.3 && even < 0.02) return 'utf-16le';
  return even > 0.3 && odd < 0.02 ? 'utf-16be' : null;
}

function decoderFor(label: string | undefined): TextDecoder {
  try {
    const decoder = new TextDecoder(label);
    if (!decoder.encoding.startsWith('utf')) return decoder;
  } catch {
    // Not an encoding's name.
  }
  return new TextDecoder('windows-1252');
}

/** UTF-8 where the bytes are that, and otherwise `legacy`, or else what Windows calls Latin-1. */
export function decodeBytes(bytes: Uint8Array, legacy?: string): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd')) return text;
  const decoder = decoderFor(legacy ?? /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(text)?.[1]);
  if (decoder.encoding !== 'windows-1252' || !/[\u00c0-\u00ff]/.test(text)) {
    return decoder.decode(bytes);
  }
  // A file that was added to on two systems has lines of each kind.
  let start = 0;
  const lines = text.split('\n').map((line) => {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length + 1;
    const own = bytes.subarray(start, end - 1);
    start = end;
    return line.includes('\ufffd') ? decoder.decode(own) : line;
  });
  return lines.join('\n');
}

/** A file's text, in any encoding that editors and spreadsheets save. Null if it is not text. */
export function decodeText(bytes: Uint8Array): string | null {
  const utf16 = utf16Of(bytes);
  const start = bytes.subarray(0, SNIFFED_BYTES);
  if (!utf16 && start.filter((byte) => byte < 9).length > 2 + start.length / 100) return null;
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeBytes(bytes);
  return text.replace(CODE_FENCE, '');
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
