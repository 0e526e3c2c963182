import { amountOf } from '../../../domain/readings/statistics';
import type { Observation } from '../../../domain/trials/model';
import { slotsOf } from '../../../domain/trials/schedule';
import type { Standing } from '../../../domain/trials/standing';
import { writeCsv, type CsvCell } from '../../../formats/csv';
import { trialWords } from '../../../i18n/trials';
import type { Locale } from '../../platform/http/locale';
import { wordingFor } from '../../results/report/wording';

/** Each reading that the figures use, with its round and the number that it counts as. */
export async function outcomeRows(
  standing: Standing,
  { language, timeZone }: Locale,
): Promise<string> {
  const t = await trialWords.load(language);
  const { t: r, phrases } = await wordingFor({ language, timeZone });
  const zones = new Map(standing.zones.map((zone, order) => [zone._id, { ...zone, order }]));
  const units = new Map(standing.findings.map(({ series, unit }) => [series, unit]));

  function rowOf(one: Observation, slot: number): CsvCell[] {
    const { name, side = 'main' } = zones.get(one.zone) ?? {};
    const unit = units.get(one.series) ?? '';
    const amount = amountOf(one, unit);
    return [
      ...[name, t(`side.${side}`), slot, one.day],
      ...[phrases.name(one), phrases.method(one.method), one.depth?.top, one.depth?.bottom],
      ...[one.qualifier, one.digits, one.unit, one.outcome === 'amount' ? '' : phrases.amount(one)],
      ...(typeof amount === 'number' ? [amount, unit] : ['', '']),
      ...(one.sample ? [one.source, ''] : ['', one.source]),
    ];
  }
  const orderOf = ({ zone }: Observation): number => zones.get(zone)?.order ?? 0;
  const header = [
    ...[t('column.zone'), t('column.side'), t('column.round'), r('sampled')],
    ...[r('test'), r('column.method'), r('column.depthTop'), r('column.depthBottom')],
    ...[r('column.qualifier'), r('column.value'), r('column.unit'), r('column.outcome')],
    ...[t('column.countedAs'), t('column.countedIn')],
    ...[r('column.folio'), r('column.source')],
  ];
  const rows = slotsOf(standing).flatMap(({ observations }, slot) =>
    observations
      .sort((a, b) => orderOf(a) - orderOf(b) || a.series.localeCompare(b.series))
      .map((one) => rowOf(one, slot)),
  );
  return writeCsv([header, ...rows]);
}
