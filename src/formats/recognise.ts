import { FileError } from '../domain/imports';
import { membersOf } from './boundaries/geojson';
import { readClients } from './clients';
import { contentsOf, type Content } from './contents';
import { readKitList } from './kit-codes';
import { isPostalTable } from './postal';
import type { FileKind } from './readers';
import { resultsFromTables } from './results/from-tables';
import { isModus } from './results/modus';
import { hasPointResults } from './results/read';
import { tablesOf } from './tables/read';
import type { Table } from './tables/table';

function kindOfContent(content: Content): FileKind | undefined {
  if (content.kind === 'shapefile' || content.kind === 'geopackage') return 'boundaries';
  if (content.kind === 'json' && membersOf(content.value)) return 'boundaries';
  if (content.kind === 'json' && isModus(content.value)) return 'results';
  if (content.kind !== 'xml') return undefined;
  if (content.root === 'modusresult') return 'results';
  return content.root === 'kml' || content.root === 'gpx' ? 'boundaries' : undefined;
}

function kindOfTables(tables: Table[]): FileKind {
  if (tables.some(isPostalTable)) return 'postal';
  const { problems, layout } = resultsFromTables(tables);
  if (!problems.some(({ cause }) => cause === 'no_value_column')) return 'results';
  const { companyName, name, ...details } = readClients(tables).layout.mapping;
  if ((companyName ?? name) && Object.keys(details).length > 0) return 'clients';
  const kits = readKitList(tables);
  if (kits.codes.length + kits.problems.length > 0) return 'kits';
  if (companyName && !layout?.mapping.sample) return 'clients';
  // Its reader says which columns it misses.
  return 'results';
}

/** Which import a file is for, where no screen has said. */
export async function recognise(bytes: Uint8Array): Promise<FileKind> {
  const contents = await contentsOf(bytes);
  if (await hasPointResults(contents)) return 'results';
  const kind = contents.map(kindOfContent).find(Boolean);
  if (kind) return kind;
  const tables = await tablesOf(contents);
  if (tables.length === 0) throw new FileError({ cause: 'unknown_format' });
  return kindOfTables(tables);
}
