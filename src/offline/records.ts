import { area, type Area } from '../contract/farms/areas';
import { client, type Client } from '../contract/farms/clients';
import { dividedArea, type DividedArea } from '../contract/farms/divisions';
import { anatomyOf, type Call, type Of } from '../contract/toolkit';
import { logEntry, type LogEntry } from '../contract/farms/logbook';
import { sample, type Sample } from '../contract/sampling/sample';
import { sampleSummary, type SampleSummary } from '../contract/sampling/sample-summaries';
import { visitedArea, type VisitedArea } from '../contract/sampling/visits';

/** The kinds of record that a device keeps copies of. */
export interface Records {
  area: Area;
  sample: Sample;
  summary: SampleSummary;
  entry: LogEntry;
  client: Client;
  divided: DividedArea;
  visited: VisitedArea;
}
export type Kind = keyof Records;
export type AnyRecord = Records[Kind];

const STRUCTS = {
  area,
  sample,
  summary: sampleSummary,
  entry: logEntry,
  client,
  divided: dividedArea,
  visited: visitedArea,
} satisfies Record<Kind, Of>;

const KINDS = new Map<Of, Kind>(
  Object.entries(STRUCTS).map(([kind, struct]) => [struct, kind as Kind]),
);

/** The fields of a call's reply that hold a record, or a list of them. Its struct tells which. */
export function recordFields({ response }: Call): [field: string, kind: Kind][] {
  const anatomy = anatomyOf(response);
  if (anatomy.kind !== 'shape') return [];
  return Object.entries(anatomy.fields).flatMap(([field, struct]) => {
    const inner = anatomyOf(struct);
    const kind = KINDS.get(inner.kind === 'list' ? inner.item : struct);
    return kind ? [[field, kind]] : [];
  });
}

type Reply = Record<string, AnyRecord | AnyRecord[] | undefined>;

export function recordsIn(call: Call, reply: unknown): [Kind, AnyRecord][] {
  return recordFields(call).flatMap(([field, kind]) =>
    [(reply as Reply)[field] ?? []].flat().map((record): [Kind, AnyRecord] => [kind, record]),
  );
}

/** The same reply, with what `swap` makes of each of its records. */
export function withRecords(
  call: Call,
  reply: unknown,
  swap: (kind: Kind, record: AnyRecord) => AnyRecord,
): object {
  const swapped = { ...(reply as Reply) };
  for (const [field, kind] of recordFields(call)) {
    const held = swapped[field];
    if (Array.isArray(held)) swapped[field] = held.map((record) => swap(kind, record));
    else if (held) swapped[field] = swap(kind, held);
  }
  return swapped;
}

/** The client that a record is of. A client has none. */
export function clientOf(record: AnyRecord): string | undefined {
  if ('organizationId' in record) return record.organizationId;
  if (!('client' in record)) return undefined;
  return typeof record.client === 'string' ? record.client : record.client._id;
}
