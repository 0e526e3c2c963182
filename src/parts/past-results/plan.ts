/** What an import would send, given the file and the user's choices, or what it still needs. */
import type { HistoryLayout, HistoryRow } from '../../contract/results/history';
import { addMonths, localDay } from '../../domain/dates';
import type { Mapping } from '../../domain/imports';
import { isDepthOrBlank, parseDepth } from '../../domain/readings/depth';
import { evaluateAsNamed } from '../../domain/runs/evaluation';
import type { Results, SampleResult } from '../../formats/results/model';
import { placesOf, type NamedArea, type Place } from './places';
import { kindOfOrganism, organismOf, valuesOf } from './values';

export interface Choices {
  date: string;
  depth: string;
  /** Which of the file's clients this is, where it has several. */
  client: string;
  /** About organisms and places. Those about columns are the reader's. */
  answers: Mapping;
}

/** The chosen day of a row's own year, where the file gives only years. */
function inYear(date: string, year: string | undefined): string {
  return year && date >= '1900'
    ? addMonths(date, 12 * (Number(year) - Number(date.slice(0, 4))))
    : date;
}

export const NO_CHOICES: Choices = { date: '', depth: '', client: '', answers: {} };

type FileRow = SampleResult & { line: number };

export interface Survey {
  /** Empty unless the file has several. */
  clients: string[];
  places: Place<FileRow>[];
  /** Those that have a row each, rather than a column. */
  organisms: string[];
}

export function surveyOf(
  { samples }: Results,
  areas: readonly NamedArea[],
  client: string,
): Survey {
  const named = [...new Set(samples.map((sample) => sample.client))].filter(Boolean);
  const clients = named.length > 1 ? named : [];
  const rows = samples
    // With no column of fields, a sample often bears its field's name.
    .map((sample, at) => ({
      ...sample,
      line: sample.line ?? at + 1,
      field: sample.field || (sample.location ? '' : sample.id),
    }))
    .filter((row) => clients.length === 0 || (client !== '' && row.client === client))
    .filter(({ values, readings }) => values.length + readings.length > 0);
  const organisms = new Set(rows.flatMap(({ readings }) => readings.map(organismOf)));
  return { clients, places: placesOf(rows, areas), organisms: [...organisms].filter(Boolean) };
}

export const placeKey = ({ key }: Place<unknown>): string => `area:${key}`;

/** The user's choice stands, unless its area is gone or is another client's. */
export function areaFor(
  place: Place<unknown>,
  areas: readonly NamedArea[],
  answers: Choices['answers'],
): NamedArea | undefined {
  const chosen = answers[placeKey(place)];
  const withId = (id?: string): NamedArea | undefined => areas.find(({ _id }) => _id === id);
  return chosen === '' ? undefined : (withId(chosen) ?? withId(place.areaId));
}

type Need =
  'answers' | 'problems' | 'flags' | 'client' | 'organisms' | 'date' | 'past' | 'depth' | 'rows';

export interface Plan {
  /** Empty while anything is needed. */
  rows: HistoryRow[];
  need?: Need;
  /** The row that `need` is about. */
  line?: number;
}

export function planOf(
  results: Results,
  survey: Survey,
  areas: readonly NamedArea[],
  choices: Choices,
): Plan {
  const { answers } = choices;
  const needs = (need: Need, line?: number): Plan => ({ rows: [], need, line });
  if (results.questions.length > 0) return needs('answers');
  if (results.problems.length > 0) return needs('problems');
  if (results.wells && evaluateAsNamed(results.wells).flags.length > 0) return needs('flags');
  if (survey.clients.length > 0 && !survey.clients.includes(choices.client)) return needs('client');
  if (survey.organisms.some((name) => kindOfOrganism(name, answers) === undefined))
    return needs('organisms');
  if (!isDepthOrBlank(choices.depth)) return needs('depth');

  const [today, depth] = [localDay(), parseDepth(choices.depth)];
  const rows: HistoryRow[] = [];
  for (const place of survey.places) {
    const areaId = areaFor(place, areas, answers)?._id;
    if (!areaId) continue;
    for (const row of place.rows) {
      const date = row.date ?? inYear(choices.date, row.year);
      // A date field holds the year 0002 while 2021 is being typed.
      if (date < '1900') return needs('date');
      if (date > today) return needs('past', row.line);
      const where = {
        areaId,
        date,
        location: row.location ?? undefined,
        depth: row.depth ?? depth ?? undefined,
      };
      rows.push(...valuesOf(row, answers).map((values) => ({ ...where, values })));
    }
  }
  return rows.length > 0 ? { rows } : needs('rows');
}

/** Where nameless rows belong, and which rows are left out, is true only of this file. */
export function layoutOf({ signature, answers }: Results, choices: Choices): HistoryLayout {
  const all = Object.entries({ ...answers, ...choices.answers })
    .map(([about, answer = '']) => ({ about, answer }))
    .filter(
      ({ about, answer }) => !about.startsWith('area:|') && !(about.startsWith('area:') && !answer),
    );
  return { signature, answers: all };
}
