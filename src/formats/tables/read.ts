import type { Content } from '../contents';
import { delimitedTables } from './delimited';
import type { Table } from './table';

async function tablesIn(content: Content): Promise<Table[]> {
  if (content.kind === 'text') return delimitedTables(content.text, content.name);
  if (content.kind !== 'workbook') return [];
  return (await import('./workbook')).workbookTables(content.bytes);
}

/** Every sheet or delimited text that has anything in it. All readers of tables start here. */
export async function tablesOf(contents: Content[]): Promise<Table[]> {
  return (await Promise.all(contents.map(tablesIn))).flat().filter(({ rows }) => rows.length > 0);
}
