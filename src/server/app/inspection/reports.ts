import { FileError, type Layout, type Problem } from '../../../domain/imports';
import { round } from '../../../domain/numbers';
import type { FoundArea, FoundFeature } from '../../../formats/boundaries/read';
import { readAs, type FileKind } from '../../../formats/readers';
import { fileWords } from '../../../i18n/files';
import { describeProblem } from '../../../i18n/files/phrases';
import { formatFor } from '../../../i18n/format';
import { describeRun } from './run';
import { sampleJson, sampleLine } from './samples';

/** What `edafo inspect` prints, with `--json` and without. */
interface Report {
  json: object;
  lines: string[];
}

const f = await fileWords.load('en');

export const explain = (problem: Problem): string => describeProblem(f, formatFor('en'), problem);

/** A file with a bad row fails, so that a script cannot take the rest for the whole. */
function refuseAny([first]: Problem[]): void {
  if (first) throw new FileError(first);
}

function describeLayout(layout: Layout | null): { json: { columns?: object }; lines: string[] } {
  if (!layout) return { json: {}, lines: [] };
  const { sheet, headerLine, mapping } = layout;
  const columns = Object.entries(mapping).map(([role, key]) => [
    role,
    layout.columns.find((column) => column.key === key)?.label,
  ]);
  const place = `Header in row ${headerLine}${sheet && ` of "${sheet}"`}`;
  return {
    json: { columns: Object.fromEntries(columns) as object },
    lines: [place, ...columns.map(([role, label]) => `  ${role}: ${label}`)],
  };
}

async function boundaries(bytes: Uint8Array, crs?: string): Promise<Report> {
  const { nameField, fields, ...found } = await readAs('boundaries', bytes, { crs });
  const nameOf = ({ properties }: FoundFeature): string | null =>
    properties[nameField ?? ''] ?? null;
  const present = (area: FoundArea) => {
    const parts = area.geometry?.coordinates ?? [];
    const { index, ha, location } = area;
    return {
      index,
      name: nameOf(area),
      ha,
      location,
      parts: parts.length,
      holes: parts.flat().length - parts.length,
    };
  };
  const areas = found.areas.map(present);
  const tracks = found.tracks.map((track) => ({ ...present(track), gap: round(track.gap, 1) }));
  const skipped = found.skipped.map(({ index, reason, at }) => ({
    index,
    reason,
    message: f(`skip.${reason}`),
    at,
  }));
  const total = areas.reduce((sum, { ha }) => sum + ha, 0);
  const lineOf = ({ index, name, ha, location: { lat, lng } }: (typeof areas)[number]): string =>
    `  ${index}\t${name ?? '(no name)'}\t${round(ha, 4)} ha\t${lat}, ${lng}`;
  return {
    json: { kind: 'boundaries', areas, skipped, tracks, nameField, fields: fields.toSorted() },
    lines: [
      `Areas: ${areas.length}, ${round(total, 2)} ha${nameField ? `, named by "${nameField}"` : ''}`,
      ...areas.map(lineOf),
      ...(skipped.length > 0 ? [`Skipped: ${skipped.length}`] : []),
      ...skipped.map(({ index, message }) => `  ${index}\t${message}`),
      ...(tracks.length > 0 ? [`Tracks that can be imported as outlines: ${tracks.length}`] : []),
      ...tracks.map(lineOf),
    ],
  };
}

async function results(bytes: Uint8Array, crs?: string): Promise<Report> {
  const { stage, samples, problems, ...read } = await readAs('results', bytes, {
    mapping: { grid: crs },
  });
  refuseAny(problems);
  const layout = describeLayout(read.layout);
  const remarks = read.remarks.map(({ about, count }) => f(`remark.${about}`, { count }));
  const { unread, columns } = read;
  const tests = columns.filter(({ test }) => test !== null);
  const questions = read.questions.map(({ column, reason }) => ({
    column,
    reason,
    message: f(`question.${reason}`),
  }));
  const run = read.wells && describeRun(read.wells);
  const byTest = Object.fromEntries(tests.map(({ test, label }) => [test, label])) as object;
  return {
    json: {
      kind: 'lab-results',
      stage,
      samples: samples.map((sample) => sampleJson(sample, columns)),
      columns: { ...byTest, ...layout.json.columns },
      unread,
      questions,
      remarks,
      run: run?.json,
    },
    lines: [
      ...layout.lines,
      ...tests.map(({ test, label }) => `  ${test}: ${label}`),
      `Samples: ${samples.length}`,
      ...samples.map(sampleLine),
      ...(unread.length > 0 ? [`Left out: ${unread.join(', ')}`] : []),
      ...questions.map(({ column, message }) => `“${column}”: ${message}`),
      ...remarks,
      ...(run?.lines ?? []),
    ],
  };
}

async function clients(bytes: Uint8Array): Promise<Report> {
  const read = await readAs('clients', bytes);
  refuseAny(read.problems);
  const layout = describeLayout(read.layout);
  const listed = read.clients.map(({ line, ...client }) => client);
  const rows = listed.map(
    ({ companyName, email, phone, address }) =>
      `  ${[companyName, email, phone, address.city].join('\t')}`,
  );
  return {
    json: { kind: 'clients', clients: listed, ...layout.json },
    lines: [...layout.lines, `Clients: ${listed.length}`, ...rows],
  };
}

async function kits(bytes: Uint8Array): Promise<Report> {
  const { codes, problems } = await readAs('kits', bytes);
  refuseAny(problems);
  return {
    json: { kind: 'kit-codes', codes },
    lines: [`Kit codes: ${codes.length}`, ...codes.map((code) => `  ${code}`)],
  };
}

async function postal(bytes: Uint8Array): Promise<Report> {
  const { source, codes, problems } = await readAs('postal', bytes);
  refuseAny(problems);
  const places = codes.reduce((sum, code) => sum + code.places.length, 0);
  const countries = [...new Set(codes.map(({ country }) => country))].join(', ');
  return {
    json: { kind: 'postal-codes', source, codes },
    lines: [`${source} postal table of ${countries}: ${codes.length} codes, ${places} places`],
  };
}

export const REPORTS: Record<FileKind, (bytes: Uint8Array, crs?: string) => Promise<Report>> = {
  boundaries,
  results,
  clients,
  kits,
  postal,
};
