export const KIT_TYPES = ['CLASSIC', 'HYBRID', 'QPCR'] as const;
export type KitType = (typeof KIT_TYPES)[number];

export const KIT_STATUSES = ['available', 'used', 'void'] as const;
export type KitStatus = (typeof KIT_STATUSES)[number];

/** What a shipment can ask the laboratory for. */
export const SHIPPED_KIT_TYPES = ['HYBRID', 'QPCR'] as const;

export const KIT_CODE_LENGTH = 14;
/** Twenty sheets of labels, whose codes still fit in the link to their PDF. */
export const MAX_KIT_BATCH = 480;
export const MAX_KIT_IMPORT = 5000;

/**
 * The kit code in typed or scanned text: the bare digits, perhaps spaced as on the label, or a URL
 * that ends in them. Codes are text, so leading zeros count.
 */
export function parseKitCode(text: string): string | null {
  const trimmed = text.trim();
  if (/^https?:\/\//i.test(trimmed)) return /\D(\d{14})\/?$/.exec(trimmed)?.[1] ?? null;
  const digits = trimmed.replace(/[\s-]/g, '');
  return /^\d{14}$/.test(digits) ? digits : null;
}

/** Groups the digits so that people can compare a code with its label. */
export function formatKitCode(code: string): string {
  if (code.includes('legacy')) return 'legacy';
  return code.replace(/^(\d{4})(\d{4})(\d{3})(\d{3})$/, '$1 $2 $3 $4');
}

function luhnDigit(digits: string): number {
  const sum = [...digits].reverse().reduce((total, digit, index) => {
    const value = Number(digit) * (index % 2 === 0 ? 2 : 1);
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return (10 - (sum % 10)) % 10;
}

/**
 * The codes of a batch: its nine digits, a serial number and a check digit, so that one mistyped
 * digit never names the kit beside it in the box.
 */
export function batchCodes(batch: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const body = batch + String(index + 1).padStart(4, '0');
    return body + luhnDigit(body);
  });
}
