/** A reading as the one short text that a grid's cell holds. */
import type { Reading } from './reading';

export function cellOf({
  outcome,
  qualifier,
  digits,
  cq,
}: Pick<Reading, 'outcome' | 'qualifier' | 'digits' | 'cq'>): string {
  if (outcome === 'amount') return (qualifier ?? '') + digits;
  if (outcome === 'detected') return cq === null ? '+' : `Cq ${cq}`;
  return outcome === 'notDetected' ? 'ND' : '?';
}

/** The part of an entry that a cell's text gives. The entry's own check reads the numbers. */
export function typedInCell(text: string): {
  value?: string;
  cq?: string;
  outcome?: 'inconclusive';
} {
  const typed = text.trim();
  const [, cq] = /^c[qt]\s*(\S.*)$/i.exec(typed) ?? [];
  if (cq) return { cq };
  return typed === '?' ? { outcome: 'inconclusive' } : { value: typed };
}
