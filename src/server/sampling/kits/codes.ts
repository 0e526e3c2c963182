import { randomInt } from 'node:crypto';
import { between } from 'drizzle-orm';
import { batchCodes, KIT_CODE_LENGTH } from '../../../domain/kits';
import { takeTurn } from '../../platform/db/numbering';
import { hasRow } from '../../platform/db/rows';
import { kits } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

/** Codes that no kit of any tenant has: a batch named by the year, the month and five random digits. */
export async function newKitCodes({ unscoped, now }: Context, count: number): Promise<string[]> {
  await takeTurn(unscoped, 'kit codes');
  const month = now.toISOString().slice(2, 7).replace('-', '');
  for (;;) {
    const batch = month + String(randomInt(100_000)).padStart(5, '0');
    const [first, last] = [batch.padEnd(KIT_CODE_LENGTH, '0'), batch.padEnd(KIT_CODE_LENGTH, '9')];
    if (!(await hasRow(unscoped, kits, between(kits.code, first, last))))
      return batchCodes(batch, count);
  }
}
