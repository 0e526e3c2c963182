import { FileError } from '../../domain/imports';
import type { Content } from '../contents';
import { tablesOf } from '../tables/read';
import { resultsFromTables } from './from-tables';
import type { ResultOptions, Results } from './model';
import { isModus, resultsFromModus, xmlAsJson } from './modus';
import { located, pointTablesOf } from './points';

async function treeOf(content: Content): Promise<unknown> {
  if (content.kind === 'json') return content.value;
  if (content.kind !== 'xml' || content.root !== 'modusresult') return null;
  const { documentElement } = (await import('../xml')).parseXml(content.text);
  return documentElement && xmlAsJson(documentElement);
}

/** Reads a laboratory's results from a table of any kind, from points, or from Modus XML or JSON. */
export async function readResults(contents: Content[], options?: ResultOptions): Promise<Results> {
  const modus = (await Promise.all(contents.map(treeOf))).filter(isModus).flat();
  if (modus.length > 0) return located(resultsFromModus(modus, options), null);
  const points = await pointTablesOf(contents);
  const tables = points.length > 0 ? points : await tablesOf(contents);
  if (tables.length === 0) throw new FileError({ cause: 'no_results' });
  const results = resultsFromTables(tables, options);
  return located(results, points.find(({ name }) => name === results.layout?.sheet)?.grid ?? null);
}

/** Whether points carry results, rather than only marking places. */
export async function hasPointResults(contents: Content[]): Promise<boolean> {
  const points = await pointTablesOf(contents);
  return (
    points.length > 0 && resultsFromTables(points).samples.some(({ values }) => values.length > 0)
  );
}
