export const KIT_TYPES = ['CLASSIC', 'HYBRID', 'QPCR'] as const;
export type KitType = (typeof KIT_TYPES)[number];

export const KIT_STATUSES = ['available', 'used', 'void'] as const;
export type KitStatus = (typeof KIT_STATUSES)[number];

export const KIT_CODE_LENGTH = 14;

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
