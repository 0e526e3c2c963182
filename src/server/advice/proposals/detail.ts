import { and, eq, inArray } from 'drizzle-orm';
import type { Proposal, ProposalTerms, ProtocolDetail } from '../../../contract/advice/proposal';
import { doseTotals } from '../../../domain/pricing';
import { DOSE_UNITS, WEEKS_A_MONTH } from '../../../domain/proposals';
import { hasResults } from '../../../domain/sample-status';
import type { Queries } from '../../platform/db/database';
import { find } from '../../platform/db/rows';
import {
  analyses,
  applications,
  areas,
  doses,
  products,
  protocols,
  samples,
} from '../../platform/db/schema';
import { presentProduct } from '../products/queries';
import { lastChangeRequest } from './events';
import { withVersions } from './protocols';

async function schedules(
  db: Queries,
  versions: ProposalTerms[],
): Promise<(version: ProposalTerms) => Pick<Proposal, 'products' | 'totalDose'>> {
  const rows = await db
    .select({ entry: doses, product: products, appliedOn: applications.date })
    .from(doses)
    .innerJoin(products, eq(products.id, doses.productId))
    .leftJoin(
      applications,
      and(
        eq(applications.proposalId, doses.proposalId),
        eq(applications.month, doses.month),
        eq(applications.week, doses.week),
        eq(applications.productId, doses.productId),
      ),
    )
    .where(
      inArray(
        doses.proposalId,
        versions.map(({ _id }) => _id),
      ),
    )
    .orderBy(products.name);

  return ({ _id, cycleLength, surface }) => {
    const own = rows.filter(({ entry }) => entry.proposalId === _id);
    const inWeek = (month: number, week: number): Proposal['products'][number][number] =>
      own
        .filter(({ entry }) => entry.month === month && entry.week === week)
        .map(({ entry, product, appliedOn }) => ({
          appliedOn,
          dose: entry.dose,
          unit: DOSE_UNITS[product.composition],
          strain: presentProduct(product),
        }));
    return {
      products: Array.from({ length: cycleLength }, (_, month) =>
        Array.from({ length: WEEKS_A_MONTH }, (_, week) => inWeek(month + 1, week + 1)),
      ),
      totalDose: doseTotals(
        own.map(({ entry, product }) => ({ ...entry, composition: product.composition })),
        surface,
      ),
    };
  };
}

async function roundsOf(
  db: Queries,
  proposalId: string,
): Promise<Pick<Proposal, 'samples' | 'analysis'>> {
  const rows = await db
    .select({ sample: samples, areaId: areas.id, name: areas.name, analysis: analyses })
    .from(samples)
    .innerJoin(areas, eq(areas.id, samples.areaId))
    .leftJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(eq(samples.proposalId, proposalId))
    .orderBy(samples.round, areas.sortKey, samples.id);
  return {
    samples: rows.map(({ sample, analysis, ...area }) => ({
      ...sample,
      ...area,
      _id: sample.id,
      round: sample.round ?? 0,
      date: sample.dueDate ?? '',
      folioAnalysis: analysis?.folio ?? null,
    })),
    analysis: rows.flatMap(({ sample, analysis, name }) =>
      analysis && hasResults(sample)
        ? { folioAnalysis: analysis.folio, date: analysis.createdAt.toISOString(), name }
        : [],
    ),
  };
}

/** A protocol with every version in full. `linkTo` gives a version's PDF link from its path. */
export async function loadProtocol(
  db: Queries,
  id: string,
  linkTo: (path: string) => string,
): Promise<ProtocolDetail> {
  const profitVersion = await withVersions(db, await find(db, protocols, id));
  const scheduleOf = await schedules(db, profitVersion.profits);
  const profits: Proposal[] = [];
  for (const terms of profitVersion.profits) {
    const rounds = terms.isAccepted ? await roundsOf(db, terms._id) : { samples: [], analysis: [] };
    profits.push({
      ...terms,
      ...scheduleOf(terms),
      ...rounds,
      urlPdf: linkTo(`reports/proposals/${terms._id}`),
    });
  }
  return {
    profitVersion,
    profits,
    profit: profits.find(({ isAccepted }) => isAccepted) ?? null,
    changeRequest: profitVersion.status === 'NEW' ? await lastChangeRequest(db, id) : null,
  };
}
