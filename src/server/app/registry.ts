import * as contract from '../../contract';
import { pathParameters, type Call, type Download } from '../../contract/toolkit';
import * as implementations from './handlers';
import { rereadsOf } from './rereads';
import type { BoundCall, BoundDownload, Handlers } from '../platform/http/handler';

/** A descriptor without a handler of its name and type fails to compile here. */
const handlers: Handlers<typeof contract> = implementations;

/** Sorts fixed paths ahead of those with parameters: `samples/start` before `samples/{id}`. */
const descriptors = (Object.entries(contract) as [string, unknown][])
  .filter((entry): entry is [string, Call | Download] => entry[0] in handlers)
  .sort(([, a], [, b]) => pathParameters(a.path).length - pathParameters(b.path).length);

const handlerNamed = (name: string): unknown => handlers[name as keyof typeof handlers];

export const CALLS: BoundCall[] = descriptors.flatMap(([name, call]) =>
  'method' in call
    ? { name, call, handler: handlerNamed(name) as BoundCall['handler'], rereads: rereadsOf(call) }
    : [],
);

export const DOWNLOADS: BoundDownload[] = descriptors.flatMap(([name, download]) =>
  'contentType' in download
    ? { name, download, handler: handlerNamed(name) as BoundDownload['handler'] }
    : [],
);
