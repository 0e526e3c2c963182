import { and, desc, eq, exists, isNull, sql } from 'drizzle-orm';
import type * as calls from '../../contract/partners/embed-access';
import type { ScopeKind } from '../../domain/embeds';
import { fold } from '../../domain/text';
import { paged } from '../platform/db/paging';
import { containing } from '../platform/db/search';
import { analyses, areas, distributors, organizations, samples } from '../platform/db/schema';
import { visibleRows } from '../platform/db/visibility';
import type { Context, Handler } from '../platform/http/handler';
import { servedBy } from '../platform/callers/scopes';
import { IS_PUBLISHED } from '../sampling/samples/status';

type Search = (context: Context, search: string | undefined) => Promise<calls.EmbedSubject[]>;

const NO_DETAIL = sql<string>`''`;

const SEARCHES: Record<ScopeKind, Search> = {
  async distributor({ unscoped, caller }, search = '') {
    const served = unscoped
      .select({ id: organizations.id })
      .from(organizations)
      .where(and(eq(organizations.distributorId, distributors.id), servedBy(unscoped, caller)));
    const rows = await unscoped
      .select({ value: distributors.id, name: distributors.name, detail: NO_DETAIL })
      .from(distributors)
      .where(caller.laboratoryId ? exists(served) : visibleRows(distributors, caller))
      .orderBy(distributors.name);
    return rows.filter(({ name }) => fold(name).includes(fold(search)));
  },
  organization: ({ unscoped, caller }, search) =>
    paged(
      unscoped
        .select({ value: organizations.id, name: organizations.name, detail: NO_DETAIL })
        .from(organizations)
        .where(
          and(
            servedBy(unscoped, caller),
            eq(organizations.kind, 'client'),
            // The search column holds contacts too, which a laboratory may not probe.
            containing(sql`left(${organizations.search}, length(${organizations.name}))`, search),
          ),
        )
        .orderBy(organizations.sortKey),
    ),
  area: ({ db }, search) =>
    paged(
      db
        .select({ value: areas.id, name: areas.name, detail: organizations.name })
        .from(areas)
        .innerJoin(organizations, eq(organizations.id, areas.organizationId))
        .where(and(isNull(areas.archivedAt), containing(areas.search, search)))
        .orderBy(areas.sortKey, areas.id),
    ),
  folio({ db }, search) {
    const published = db
      .select({ id: samples.id })
      .from(samples)
      .where(and(eq(samples.analysisId, analyses.id), IS_PUBLISHED));
    return paged(
      db
        .select({ value: analyses.folio, name: analyses.folio, detail: organizations.name })
        .from(analyses)
        .innerJoin(organizations, eq(organizations.id, analyses.organizationId))
        .where(containing(analyses.folio, search))
        .orderBy(desc(exists(published)), desc(analyses.folio)),
    );
  },
};

export const searchEmbedSubjects: Handler<typeof calls.searchEmbedSubjects> = async (context) => ({
  subjects: await SEARCHES[context.input.kind](context, context.input.search),
});
