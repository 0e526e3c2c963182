/** A trial's figures in words, which the screens and the PDF share. */
import type { Application } from '../../domain/applications';
import {
  APART,
  hasControl,
  NO_CHANGE,
  SIDES,
  type Concern,
  type Finding,
  type Measured,
  type RoundEffect,
  type Side,
  type SideChange,
  type Zone,
} from '../../domain/trials/model';
import { comparedIn, leadingRound, verdictOfFinding } from '../../domain/trials/verdict';
import type { TranslatorOf } from '../catalogue';
import type { Format } from '../format';
import type { ResultPhrases } from '../results/phrases';
import type { testWords } from '../tests';
import type { trialWords } from '.';
import { sizeOf, type Sized } from './sizes';

export interface TrialWording {
  t: TranslatorOf<typeof trialWords>;
  names: TranslatorOf<typeof testWords>;
  phrases: ResultPhrases;
  format: Format;
}

interface Described {
  zones: Zone[];
  sideNames: Record<Side, string>;
}

export interface TrialPhrases {
  sides: Side[];
  side: (side: Side) => string;
  /** What tells a series from the others of its test. */
  detail: (measured: Omit<Measured, 'series'>) => string;
  /** What changed on each side, in the round that gives the answer. */
  sentence: (finding: Finding) => string;
  verdict: (finding: Finding) => string;
  /** The effect and its interval, or what is lacking for one. */
  certainty: (finding: Finding) => string;
  /** Which zones the figures rest on, and which they leave out. */
  notes: (finding: Finding) => string[];
  /** A header, and then a row for each round. */
  table: (finding: Finding) => string[][];
  concern: (concern: Concern) => string;
  zonesOf: (application: Application) => string;
}

const MOST_NAMED = 6;

function changed(wording: TrialWording, finding: Sized, side: SideChange): string {
  const { t } = wording;
  const { change, cleared, appeared, absent, unquantified } = side;
  if (change !== null) {
    const size = sizeOf(wording, finding, change);
    return size ? t(`${size.isDown ? 'fell' : 'rose'}.${size.form}`, size) : t('same');
  }
  if (unquantified > 0 || cleared > 0 === appeared > 0)
    return t(absent > 0 && unquantified + cleared === 0 ? 'stayedAway' : 'noFigure');
  return t(cleared > 0 ? 'wentAway' : 'turnedUp');
}

function differing(wording: TrialWording, finding: Sized, effect: number): string {
  const { t } = wording;
  const size = sizeOf(wording, finding, effect);
  return size ? t(`${size.isDown ? 'lower' : 'higher'}.${size.form}`, size) : t('level');
}

function rangeOf(wording: TrialWording, finding: Sized, { low, high }: RoundEffect): string {
  if (low === null || high === null) return '';
  // Of two falls, the smaller reads better first.
  const [from, to] = high < NO_CHANGE[finding.scale] ? [high, low] : [low, high];
  return wording.t('range', {
    low: differing(wording, finding, from),
    high: differing(wording, finding, to),
  });
}

/** Zones that have no number would otherwise be missing from a sentence about the others. */
function comingsAndGoings({ t }: TrialWording, round: RoundEffect, side: Side): string[] {
  const total = comparedIn(round, side);
  return (['cleared', 'appeared'] as const)
    .filter((why) => round[side][why] > 0 && round[side][why] < total)
    .map((why) => t(`${why}.${side}`, { count: round[side][why], total }));
}

export function trialPhrases(wording: TrialWording, trial: Described): TrialPhrases {
  const { t, names, phrases, format } = wording;
  const isControlled = hasControl(trial);
  const sides = SIDES.slice(0, isControlled ? 2 : 1);

  function some(all: string[]): string {
    const more = all.length - MOST_NAMED;
    return format.list(
      more > 1 ? [...all.slice(0, MOST_NAMED), t('others', { count: more })] : all,
    );
  }

  function whyNoInterval({ main, control }: RoundEffect): string {
    if (main.zones > 1 && (!isControlled || control.zones > 1)) return t('alike');
    return isControlled
      ? t('lacking', { main: main.zones, control: control.zones })
      : t('lackingAlone');
  }

  function tally(round: RoundEffect, side: Side): string {
    const counts = APART.filter((why) => round[side][why] > 0).map((why) =>
      t(`apart.${why}`, { count: round[side][why] }),
    );
    const text = `${[t('compared', { count: round[side].zones }), ...counts].join('; ')}.`;
    return isControlled ? t('sideNamed', { side: t(`side.${side}`), name: text }) : text;
  }

  return {
    sides,
    side(side) {
      const [role, name] = [t(`side.${side}`), trial.sideNames[side]];
      if (!isControlled) return name || role;
      return name && name !== role ? t('sideNamed', { side: role, name }) : role;
    },
    detail: ({ method, material, depth }) =>
      [
        phrases.method(method),
        material === 'plant' ? names('material.plant') : phrases.depth(depth),
      ]
        .filter(Boolean)
        .join(' · '),
    sentence(finding) {
      const [test, round] = [phrases.name(finding), leadingRound(finding)];
      if (!round) return t('baselineOnly', { test });
      const [main, control] = [
        changed(wording, finding, round.main),
        changed(wording, finding, round.control),
      ];
      const change = isControlled ? t('both', { test, main, control }) : t('alone', { test, main });
      return [change, ...sides.flatMap((side) => comingsAndGoings(wording, round, side))].join(' ');
    },
    verdict(finding) {
      const verdict = verdictOfFinding(finding);
      const isChange = verdict === 'lower' || verdict === 'higher';
      return t(isChange && !isControlled ? `verdictAlone.${verdict}` : `verdict.${verdict}`);
    },
    certainty(finding) {
      const round = leadingRound(finding);
      if (!round) return '';
      const range = rangeOf(wording, finding, round);
      const effect =
        round.ratio !== null && t('effect', { effect: differing(wording, finding, round.ratio) });
      return [effect, range ? t('interval', { range }) : whyNoInterval(round)]
        .filter(Boolean)
        .join(' ');
    },
    notes(finding) {
      const round = leadingRound(finding);
      if (!round) return [];
      const hasUndetected = sides.some((side) => round[side].cleared + round[side].appeared > 0);
      return [
        ...sides.map((side) => tally(round, side)),
        ...(hasUndetected ? [t('countedApart')] : []),
        ...(finding.usesLimits ? [t('usesLimits')] : []),
      ];
    },
    table(finding) {
      const ifControlled = (cell: string): string[] => (isControlled ? [cell] : []);
      const rows = finding.rounds.map((round) => [
        format.day(round.date),
        ...sides.map(
          (side) =>
            `${changed(wording, finding, round[side])} (${t('zones', { count: round[side].zones }).replace(' ', '\u00a0')})`,
        ),
        ...ifControlled(round.ratio === null ? '' : differing(wording, finding, round.ratio)),
        rangeOf(wording, finding, round),
      ]);
      const header = sides.map((side) => t(`side.${side}`));
      return [
        [t('column.date'), ...header, ...ifControlled(t('column.effect')), t('column.interval')],
        ...rows,
      ];
    },
    concern({ about, names: named, date }) {
      const isOfTests = about === 'mixedMethods' || about === 'mixedUnits';
      const all = isOfTests ? named.map((test) => phrases.name({ test, kind: 'property' })) : named;
      return t(`concern.${about}`, { names: some(all), date: date ? format.day(date) : '' });
    },
    zonesOf({ areaIds }) {
      const own = trial.zones.filter(({ _id }) => areaIds.includes(_id));
      const treated = trial.zones.filter(({ side }) => side === 'main');
      const isAll =
        own.length > 1 && own.length === treated.length && own.every(({ side }) => side === 'main');
      return isAll ? t('allTreated') : some(own.map(({ name }) => name));
    },
  };
}
