/** Who issues a folio's report, as that stood when its results were published. */
import { and, desc, eq, lte } from 'drizzle-orm';
import { fileReference } from '../../domain/files';
import type { Queries } from '../platform/db/database';
import { find, type Row } from '../platform/db/rows';
import { analyses, files, letterheads, revisions, samples } from '../platform/db/schema';
import { sizeOf } from '../platform/files/image';
import type { PictureSource } from '../platform/pdf/pictures';
import type { Services } from '../platform/services';

export type Letterhead = Row<typeof letterheads>;
export type Stores = Pick<Services, 'database' | 'fileStore'>;

export interface Issuer extends Pick<
  Letterhead,
  'name' | 'address' | 'accreditation' | 'signatory' | 'signatoryTitle' | 'note'
> {
  logo: (PictureSource & { aspect: number }) | null;
}

export interface Issue {
  /** Null if the laboratory had no letterhead. */
  issuer: Issuer | null;
  /** 1, and one more for each time that corrections were published. */
  revision: number;
  issuedAt: string;
  publisher: string;
}

export async function currentLetterhead(
  db: Queries,
  laboratoryId: string,
): Promise<Letterhead | undefined> {
  const [newest] = await db
    .select()
    .from(letterheads)
    .where(eq(letterheads.laboratoryId, laboratoryId))
    .orderBy(desc(letterheads.revision))
    .limit(1);
  return newest;
}

/** It checks no rights: a logo is as visible as the report that it heads. */
export async function logoOf(
  { database, fileStore }: Stores,
  logoId: string | null,
): Promise<Issuer['logo']> {
  if (!logoId) return null;
  const { storageKey } = await find(database, files, logoId);
  const { width, height } = await sizeOf(await fileStore.get(storageKey));
  return { reference: fileReference(logoId), storageKey, aspect: width / height };
}

/** A folio is issued anew, under the letterhead of the day, whenever more of it is published. */
export async function issueOf(
  stores: Stores,
  db: Queries,
  folio: string,
  asOf: Date,
): Promise<Issue> {
  const published = await db
    .select({
      number: revisions.number,
      at: revisions.publishedAt,
      letterheadId: revisions.letterheadId,
      publisher: revisions.publisherName,
    })
    .from(revisions)
    .innerJoin(samples, eq(samples.id, revisions.sampleId))
    .innerJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(and(eq(analyses.folio, folio), lte(revisions.publishedAt, asOf)))
    .orderBy(desc(revisions.publishedAt));
  const [last] = published;
  const corrections = published.filter(({ number }) => number > 1).map(({ at }) => at?.getTime());
  const letterhead =
    last?.letterheadId && (await find(stores.database, letterheads, last.letterheadId));
  return {
    issuer: letterhead ? { ...letterhead, logo: await logoOf(stores, letterhead.logoId) } : null,
    revision: 1 + new Set(corrections).size,
    issuedAt: (last?.at ?? asOf).toISOString(),
    publisher: last?.publisher ?? '',
  };
}
