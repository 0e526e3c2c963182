/** The parts of an outcome that stand beside its findings, in words. */
import type { CalendarDate } from '../../domain/dates';
import { perLand } from '../../domain/per-land';
import type { Observation, Zone } from '../../domain/trials/model';
import { verdictOf } from '../../domain/trials/verdict';
import { worthOf, type Prices, type Yields } from '../../domain/trials/worth';
import { landUnit } from '../measures';
import type { TrialWording } from './phrases';
import { toDigits } from './sizes';

interface Span {
  from: CalendarDate;
  to: CalendarDate | null;
  frozenAt: string | null;
  waiting: number;
}

/** Which samples the figures are from. */
export function describeSpan(
  { t, format }: TrialWording,
  { from, to, frozenAt, waiting }: Span,
): string {
  return [
    frozenAt && t('frozen', { date: format.date(frozenAt) }),
    to
      ? t('span', { from: format.day(from), to: format.day(to) })
      : t('spanOpen', { from: format.day(from) }),
    !frozenAt && waiting > 0 && t('waiting', { count: waiting }),
  ]
    .filter(Boolean)
    .join(' ');
}

type Values = Pick<Observation, 'outcome' | 'qualifier' | 'digits' | 'unit'>[];

export function describeCorrection(
  { t, format, phrases }: TrialWording,
  zones: Zone[],
  correction: Pick<Observation, 'test' | 'kind' | 'zone' | 'day'> &
    Record<'before' | 'after', Values>,
): string {
  const written = (values: Values): string =>
    format.list(values.map(phrases.amount)) || t('noValue');
  const text = t('correction', {
    zone: zones.find(({ _id }) => _id === correction.zone)?.name ?? '',
    date: format.day(correction.day),
    before: written(correction.before),
    after: written(correction.after),
  });
  return `${phrases.name(correction)}, ${text}`;
}

export interface WorthText {
  /** Each with the zones that it is from, or its interval. */
  rows: { label: string; value: string; note: string }[];
  /** What to keep in mind when reading them. */
  caveats: string[];
}

export function describeWorth(
  { t, format }: TrialWording,
  yields: Yields,
  prices: Prices,
  isControlled: boolean,
): WorthText {
  type Write = (value: number) => string;
  const { currency } = prices;
  const land = landUnit(format);
  const forLand = (value: number): number => perLand(format.units, value);
  const tonnes: Write = (value) => `${toDigits(format, forLand(value), 3)}\u00a0t/${land}`;
  const price: Write = (value) => format.money(value, currency);
  const roughly: Write = (value) => `${format.number(forLand(value), 0)}\u00a0${currency}`;
  const signed =
    (write: Write): Write =>
    (value) =>
      `${value < 0 ? '−' : '+'}${write(Math.abs(value))}`;
  const row = (
    label: string,
    value: number | null | undefined,
    write: Write,
    note = '',
  ): WorthText['rows'] => (typeof value === 'number' ? [{ label, value: write(value), note }] : []);
  function interval({ low, high }: Pick<Yields, 'low' | 'high'>, write: Write): string {
    if (low === null || high === null) return '';
    return t('interval', { range: t('range', { low: write(low), high: write(high) }) });
  }

  const { main, other, difference } = yields;
  const worth = worthOf(yields, prices);
  const verdict = verdictOf(yields, 0);
  return {
    rows: [
      ...row(t('yield.main'), main.mean, tonnes, t('zones', { count: main.zones })),
      ...row(
        t(isControlled ? 'yield.control' : 'yield.previous'),
        other.mean,
        tonnes,
        t('zones', { count: other.zones }),
      ),
      ...row(t('yield.difference'), difference, signed(tonnes), interval(yields, signed(tonnes))),
      ...row(t('cropPrice'), prices.cropPrice, price),
      ...row(t('gain', { land }), worth?.gain, signed(roughly)),
      ...row(t('cost', { land }), prices.cost, (value) => price(forLand(value))),
      ...row(
        t('net', { land }),
        worth?.net,
        signed(roughly),
        worth ? interval(worth, signed(roughly)) : '',
      ),
    ],
    caveats: [
      ...(isControlled ? [] : [t('yieldAlone')]),
      ...(verdict === 'unclear' ? [t('yieldUnclear')] : []),
      ...(verdict === 'untested' ? [t('yieldUntested')] : []),
    ],
  };
}
