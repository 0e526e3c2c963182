/**
 * A backup is a tar file with one more block, the seal, which tar programs ignore:
 *
 *     edafo.json                    the header
 *     tables/NAME/NUMBER.json.gz    rows, each a list of its columns' text as PostgreSQL writes it
 *     files/SHA256                  photos and other uploads
 *     lost.txt                      only when the store lacked some of them: their keys
 *     (the seal)                    the totals, then the SHA-256 of every byte before it
 *
 * Every later release must read it, and the header and the seal must keep their places.
 */
export const FORMAT = 1;

export const HEADER_ENTRY = 'edafo.json';
export const LOST_ENTRY = 'lost.txt';
export const TABLE_ENTRY = /^tables\/([^/]+)\/\d+\.json\.gz$/;
export const FILE_ENTRY = /^files\/([0-9a-f]{64})$/;

export const SEAL_BYTES = 512;
export const CHECKSUM_BYTES = 64;
export const SEAL_MARK = 'Edafo backup ';

export interface Header {
  format: number;
  /** The release that wrote it. */
  version: string;
  createdAt: string;
  kind: string;
  /** They say which schema the rows have. */
  migrations: string[];
  /** Each table's columns, in the order of its rows' values. */
  tables: Record<string, string[]>;
}

export interface Totals {
  rows: number;
  files: number;
  /** Files that the database names, and that the store lacks or holds damaged. */
  lost: number;
}

export interface Entry {
  name: string;
  bytes: Buffer;
}
