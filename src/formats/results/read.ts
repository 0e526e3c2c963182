import { FileError, type LayoutChoice } from '../../domain/imports';
import type { Content } from '../contents';
import { tablesOf } from '../tables/read';
import { resultsFromTables } from './from-tables';
import type { Results } from './model';
import { isModus, resultsFromModus, xmlAsJson } from './modus';

async function treeOf(content: Content): Promise<unknown> {
  if (content.kind === 'json') return content.value;
  if (content.kind !== 'xml' || content.root !== 'modusresult') return null;
  const { documentElement } = (await import('../xml')).parseXml(content.text);
  return documentElement && xmlAsJson(documentElement);
}

/** Reads a laboratory's results from a table of any kind, or from Modus XML or JSON. */
export async function readResults(contents: Content[], choice?: LayoutChoice): Promise<Results> {
  const modus = (await Promise.all(contents.map(treeOf))).filter(isModus).flat();
  if (modus.length > 0) return resultsFromModus(modus);
  const tables = await tablesOf(contents);
  if (tables.length === 0) throw new FileError({ cause: 'no_results' });
  return resultsFromTables(tables, choice);
}
