import type { OutcomeContent } from '../../../contract/advice/outcome';
import { can } from '../../../domain/abilities';
import { dayIn } from '../../../domain/dates';
import { correctionsOf } from '../../../domain/trials/corrections';
import type { Standing } from '../../../domain/trials/standing';
import { find } from '../../platform/db/rows';
import { projects, protocols } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { designOfProject, designOfProtocol, type Design } from './designs';
import { frozenOutcome } from './freezing';
import { observationsOf } from './observations';
import { standingOf, yieldsOfTrial } from './standing';

export type Reader = Pick<Context, 'db' | 'unscoped' | 'caller' | 'now' | 'locale'>;

export interface Subject {
  subject: 'projects' | 'protocols';
  id: string;
}

export interface LoadedTrial {
  design: Design;
  standing: Standing;
  frozenAt: Date | null;
}

const NO_RESULTS = { observations: [], days: [], findings: [], neverFound: [], concerns: [] };

const isWithheldFrom = ({ caller: { embed } }: Reader): boolean =>
  embed !== undefined && !embed.abilities.includes('results:read');

/** An embed gets results and the logbook's words only with the ability for each. */
function forReader(reader: Reader, standing: Standing): Standing {
  const applications = can(reader.caller, 'readLogbook')
    ? standing.applications
    : standing.applications.map((one) =>
        one.origin === 'logbook' ? { ...one, description: '', product: '', dose: null } : one,
      );
  return { ...standing, applications, ...(isWithheldFrom(reader) && NO_RESULTS) };
}

export async function loadTrial(reader: Reader, { subject, id }: Subject): Promise<LoadedTrial> {
  const { db, unscoped, now, locale } = reader;
  const design =
    subject === 'projects'
      ? await designOfProject(unscoped, await find(db, projects, id))
      : await designOfProtocol(unscoped, await find(db, protocols, id));
  const frozen = await frozenOutcome(unscoped, id);
  const standing =
    frozen?.standing ?? (await standingOf(unscoped, design, now, dayIn(now, locale.timeZone)));
  return { design, standing: forReader(reader, standing), frozenAt: frozen?.frozenAt ?? null };
}

const zonesIn = (yields: Standing['yields']): number =>
  yields ? yields.main.zones + yields.other.zones : 0;

export async function outcomeOf(
  reader: Reader,
  { design, standing, frozenAt }: LoadedTrial,
): Promise<OutcomeContent> {
  const { unscoped, now, locale } = reader;
  const { sideNames, prices } = design;
  const content = { ...standing, sideNames, prices, isWithheld: isWithheldFrom(reader) };
  if (!frozenAt) return { ...content, frozenAt: null, corrections: [], corrected: [] };
  const today = dayIn(now, locale.timeZone);
  const harvested = await yieldsOfTrial(unscoped, design, standing, today);
  return {
    ...content,
    ...correctionsOf(standing, await observationsOf(unscoped, standing, now)),
    frozenAt: frozenAt.toISOString(),
    // The harvest often ends after the last sample. Yields stay as they were until more zones have one.
    yields: zonesIn(harvested) > zonesIn(standing.yields) ? harvested : standing.yields,
  };
}
