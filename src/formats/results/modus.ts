import type { Element } from '@xmldom/xmldom';
import { FileError, IMPORT_LIMITS, withinLimit, type Problem } from '../../domain/imports';
import { parseKitCode } from '../../domain/kits';
import { SOIL_TEST_LIMITS, SOIL_TESTS, type SoilTest } from './soil-tests';
import { isJson } from '../json';
import { decimalMarkOf, type DecimalMark } from '../tables/numbers';
import { shortenedIn, type Cell } from '../tables/table';
import { meaningOf } from '../tables/words';
import { cleanText } from '../text';
import { blankSample, remarksOf, type Results, type SampleResult } from './model';
import { readSoilValue, unitIn } from './soil';

/** Modus names its elements exactly: `BpH` is the buffer's pH, and `OC` is carbon. */
const ELEMENTS: Record<SoilTest | 'texture', RegExp> = {
  ph: /^(soil )?ph( 1 [12]( 5)?)?$/,
  organicMaterial: /^(om( loi)?|organic matter)$/,
  labileCarbon: /^(pox ?c|active c(arbon)?|labile c(arbon)?)$/,
  texture: /^(soil )?texture$/,
};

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
  return typeof value === 'number' ? value : typeof value === 'string' ? cleanText(value) : '';
}

const along = (node: unknown, ...path: string[]): unknown[] =>
  path.reduce((nodes, name) => nodes.flatMap((one) => all(one, name)), [node].flat());

const soilsIn = (root: unknown): unknown[] => {
  const unwrapped = along(root, 'modusresult');
  return along(unwrapped.length > 0 ? unwrapped : root, 'event', 'eventsample', 'soil');
};

export const isModus = (root: unknown): boolean => soilsIn(root).length > 0;

/** A sample's depths, from the top down. */
function depthsOf(sample: unknown, soil: unknown): unknown[] {
  const start = (depth: unknown): number => {
    const id = String(cell(depth, 'depthid'));
    const named = all(soil, 'depthref').find((ref) => String(cell(ref, 'depthid')) === id);
    return Number(cell(named, 'startingdepth'));
  };
  return all(sample, 'depth').sort((a, b) => start(a) - start(b));
}

function readSample(
  node: unknown,
  results: unknown[],
  mark: DecimalMark | null,
  problems: Problem[],
): SampleResult {
  const [about] = all(node, 'samplemetadata');
  const names = ['samplenumber', 'fmissampleid', 'samplecontainerid'].map((name) =>
    cell(about, name),
  );
  const id = String(names.find((name) => name !== '') ?? '');
  const kit = names.map((name) => parseKitCode(String(name))).find(Boolean) ?? null;
  const shortened = shortenedIn(names[0] ?? '');
  if (!id) problems.push({ cause: 'required', column: 'SampleNumber' });
  if (shortened) problems.push({ cause: 'scientific', column: 'SampleNumber', value: shortened });

  const sample = blankSample(id, kit);
  for (const result of results) {
    const element = String(cell(result, 'element'));
    const [test, value] = [meaningOf(element, ELEMENTS), cell(result, 'value')];
    if (test === 'texture') sample.texture ||= String(value).slice(0, 100);
    if (!test || test === 'texture' || sample.soil[test]) continue;
    const label = String(cell(result, 'valueunit'));
    const method = String(cell(result, 'modustestid')).slice(0, 100);
    const isOdd = test !== 'ph' && !/^(|none)$/i.test(label) && !unitIn(label);
    const read = isOdd
      ? ({ cause: 'unknown_unit', value: label } as const)
      : readSoilValue(test, value, { label, method, mark });
    if (read && 'cause' in read) problems.push({ ...read, column: `${id}, ${element}` });
    else if (read) sample.soil[test] = read;
  }
  return sample;
}

/** Modus v1 soil results. Of several depths the top one is read, and of repeated tests the first. */
export function resultsFromModus(root: unknown): Results {
  const found = soilsIn(root).flatMap((soil) =>
    all(soil, 'soilsample').map((node) => {
      const [top, ...deeper] = depthsOf(node, soil);
      return { node, results: all(top, 'nutrientresult'), hasDeeper: deeper.length > 0 };
    }),
  );
  if (found.length === 0) throw new FileError({ cause: 'no_results' });
  withinLimit(found.length, IMPORT_LIMITS.samples, 'too_many_rows');
  const cells = found.flatMap(({ results }) => results.map((result) => cell(result, 'value')));
  const mark = decimalMarkOf([
    { cells, max: Math.max(...SOIL_TESTS.map((test) => SOIL_TEST_LIMITS[test].max)) },
  ]);
  const problems: Problem[] = [];
  return {
    stage: 'measure',
    samples: found.map(({ node, results }) => readSample(node, results, mark, problems)),
    layout: null,
    problems,
    remarks: remarksOf({ other_depths: found.filter(({ hasDeeper }) => hasDeeper).length }),
  };
}
