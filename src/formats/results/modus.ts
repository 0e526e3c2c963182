import type { Element } from '@xmldom/xmldom';
import { FileError } from '../../domain/imports';
import { parseKitCode } from '../../domain/kits';
import { isJson } from '../json';
import { cellText, type Cell, type Row } from '../tables/table';
import { resultsFromTables } from './from-tables';
import type { ResultOptions, Results } from './model';
import { modusTest } from './modus-ids';

/** XML in the shape of Modus JSON, so that one reader takes both. */
export function xmlAsJson(element: Element): unknown {
  const children = [...element.childNodes].filter((node): node is Element => node.nodeType === 1);
  if (children.length === 0) return element.textContent;
  const members = new Map<string, unknown[]>();
  for (const { name, value } of element.attributes) members.set(name, [value]);
  for (const child of children) {
    const name = child.localName ?? '';
    if (!members.has(name)) members.set(name, []);
    members.get(name)?.push(xmlAsJson(child));
  }
  return Object.fromEntries(members);
}

/** The members with a name, in any letter case. XML wraps a list in its plural, and JSON names it so. */
function all(node: unknown, name: string): unknown[] {
  if (!isJson(node)) return [];
  return Object.entries(node)
    .filter(([key]) => [name, `${name}s`].includes(key.toLowerCase()))
    .flatMap(([, value]) => [value].flat())
    .flatMap((member) => {
      const wrapped = all(member, name);
      return wrapped.length > 0 ? wrapped : [member];
    });
}

function cell(node: unknown, name: string): Cell {
  const [value] = all(node, name);
  return typeof value === 'number' ? value : typeof value === 'string' ? cellText(value) : '';
}

const along = (node: unknown, ...path: string[]): unknown[] =>
  path.reduce((nodes, name) => nodes.flatMap((one) => all(one, name)), [node].flat());

const eventsIn = (root: unknown): unknown[] => {
  const unwrapped = along(root, 'modusresult');
  return along(unwrapped.length > 0 ? unwrapped : root, 'event');
};

export const isModus = (root: unknown): boolean =>
  along(eventsIn(root), 'eventsample', 'soil').length > 0;

const HEADER = 'Sample,Container,Client,Field,Date,Depth,Longitude,Latitude,Test,Method,Value,Unit';

function textAt(node: unknown, ...path: string[]): string {
  const [found] = along(node, ...path);
  const text = typeof found === 'string' ? cellText(found) : String(cell(found, 'name'));
  // What converters write for a grower or a field that they were not told.
  return /^unknown\b/i.test(text) ? '' : text;
}

/** A sample's depths from the top down, each with its interval in words. */
function depthsOf(sample: unknown, soil: unknown): { node: unknown; interval: string }[] {
  const depths = all(sample, 'depth').map((node) => {
    const id = String(cell(node, 'depthid'));
    const named = all(soil, 'depthref').find((ref) => String(cell(ref, 'depthid')) === id) ?? node;
    const [top, bottom] = [
      Number(cell(named, 'startingdepth')),
      Number(cell(named, 'endingdepth')),
    ];
    const unit = String(cell(named, 'depthunit'));
    return { node, top, interval: bottom > top ? `${top}-${bottom} ${unit}`.trim() : '' };
  });
  return depths.length > 0 ? depths.sort((a, b) => a.top - b.top) : [{ node: null, interval: '' }];
}

function resultCells(result: unknown): Cell[] {
  const text = (name: string): string => String(cell(result, name));
  const { title, method } = modusTest(text('element'), text('modustestid'));
  return [title, method, cell(result, 'value'), text('valueunit').replace(/^none$/i, '')];
}

/** For each depth of a sample, a row for each result. */
function rowsOfSample(sample: unknown, soil: unknown, event: unknown): Cell[][][] {
  const [about] = all(sample, 'samplemetadata');
  const names = ['samplenumber', 'fmissampleid', 'samplecontainerid'].map((name) =>
    cell(about, name),
  );
  const wkt = textAt(about, 'geometry', 'wkt') || textAt(about, 'geometry');
  const [, lng = '', lat = ''] = /^POINT ?\( ?(\S+) (\S+?) ?\)$/i.exec(wkt) ?? [];
  const profile = along(event, 'fmismetadata', 'fmisprofile');
  const origin = [
    names.find((name) => name !== '') ?? '',
    names.map((name) => parseKitCode(String(name))).find(Boolean) ?? '',
    textAt(profile, 'grower'),
    textAt(profile, 'field'),
    textAt(event, 'eventmetadata', 'eventdate'),
  ];
  return depthsOf(sample, soil).map(({ node, interval }) => {
    const results = all(node, 'nutrientresult').map(resultCells);
    return (results.length > 0 ? results : [[]]).map((own) => [
      ...origin,
      interval,
      lng,
      lat,
      ...own,
    ]);
  });
}

/** Modus v1 soil results, read as a long table in which each depth of a sample is one line. */
export function resultsFromModus(root: unknown, options: ResultOptions = {}): Results {
  const layers = eventsIn(root).flatMap((event) =>
    along(event, 'eventsample', 'soil').flatMap((soil) =>
      all(soil, 'soilsample').flatMap((sample) => rowsOfSample(sample, soil, event)),
    ),
  );
  if (layers.length === 0) throw new FileError({ cause: 'no_results' });
  const rows = layers.flatMap((own, at) => own.map((cells): Row => ({ line: at + 2, cells })));
  const table = { name: '', rows: [{ line: 1, cells: HEADER.split(',') }, ...rows] };
  const read = resultsFromTables([table], { ...options, headerLine: 1, isSamplePerLine: true });
  const isOurs = (label: string): boolean => HEADER.split(',').includes(label);
  return {
    ...read,
    layout: null,
    columns: read.columns.filter(({ label }) => !isOurs(label)),
    unread: read.unread.filter((label) => !isOurs(label)),
    samples: read.samples.map((sample) => ({ ...sample, line: undefined })),
    problems: read.problems.map(({ line = 0, column, ...problem }) => ({
      ...problem,
      column: [layers[line - 2]?.[0]?.[0], column].filter(Boolean).join(', '),
    })),
  };
}
