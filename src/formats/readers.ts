import { FileError, type LayoutChoice } from '../domain/imports';
import { contentsOf, type Content } from './contents';
import type { ResultOptions } from './results/model';
import type { Table } from './tables/table';

const tablesOf = async (contents: Content[]): Promise<Table[]> =>
  (await import('./tables/read')).tablesOf(contents);

/** Each loads its code when it is first used. */
const READERS = {
  boundaries: async (contents: Content[], options?: { crs?: string }) =>
    (await import('./boundaries/read')).readBoundaries(contents, options),
  results: async (contents: Content[], options?: ResultOptions) =>
    (await import('./results/read')).readResults(contents, options),
  clients: async (contents: Content[], choice?: LayoutChoice) =>
    (await import('./clients')).readClients(await tablesOf(contents), choice),
  postal: async (contents: Content[]) =>
    (await import('./postal')).readPostalTable(await tablesOf(contents)),
  async kits(contents: Content[]) {
    const list = (await import('./kit-codes')).readKitList(await tablesOf(contents));
    if (list.codes.length + list.problems.length === 0) throw new FileError({ cause: 'no_codes' });
    return list;
  },
};

export type FileKind = keyof typeof READERS;
export type OptionsFor<Kind extends FileKind> = Parameters<(typeof READERS)[Kind]>[1];
export type ReadAs<Kind extends FileKind> = Awaited<ReturnType<(typeof READERS)[Kind]>>;

/** The one way that a file is read, in the app's worker and by `edafo inspect`. Throws a `FileError`. */
export async function readAs<Kind extends FileKind>(
  kind: Kind,
  bytes: Uint8Array,
  options?: OptionsFor<Kind>,
): Promise<ReadAs<Kind>> {
  const read = READERS[kind] as (contents: Content[], options?: object) => Promise<ReadAs<Kind>>;
  return read(await contentsOf(bytes), options);
}
