import { buffer } from 'node:stream/consumers';
import type { HonoRequest } from 'hono';
import {
  check,
  isRecord,
  pathParameters,
  type Call,
  type Download,
} from '../../../contract/toolkit';
import { MAX_UPLOAD_BYTES } from '../../../domain/files';
import { readForm } from './form';
import { Refusal } from './refusal';

const MAX_JSON_BYTES = 1024 * 1024;
const MAX_BULK_BYTES = 8 * MAX_JSON_BYTES;
const MULTIPART_OVERHEAD = 16 * 1024;
const UTF8 = new TextDecoder('utf-8', { fatal: true });

async function* chunksOf(request: HonoRequest, limit: number): AsyncGenerator<Uint8Array> {
  if (Number(request.header('content-length')) > limit) throw new Refusal('too_large');
  const reader = request.raw.body?.getReader();
  let size = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    size += read.value.length;
    if (size > limit) throw new Refusal('too_large');
    yield read.value;
  }
}

async function readBytes(request: HonoRequest, limit: number): Promise<Uint8Array | ArrayBuffer> {
  // Node reads no more than a declared length. Only a chunked body has to be counted.
  const isWithin = Number(request.header('content-length')) <= limit;
  return isWithin ? request.raw.arrayBuffer() : buffer(chunksOf(request, limit));
}

async function readJson(request: HonoRequest, { bulk }: Call): Promise<unknown> {
  const bytes = await readBytes(request, bulk ? MAX_BULK_BYTES : MAX_JSON_BYTES);
  const text = UTF8.decode(bytes);
  return text.trim() === '' ? {} : JSON.parse(text);
}

function readUpload(request: HonoRequest): Promise<unknown> {
  const limit = MAX_UPLOAD_BYTES + MULTIPART_OVERHEAD;
  const mostBytes = Math.min(limit, Number(request.header('content-length') ?? limit));
  return readForm(request.header('content-type') ?? '', chunksOf(request, limit), mostBytes);
}

/** Gathers a call's input from the query string, the body and the path, in rising precedence. */
export async function readInput(call: Call, request: HonoRequest): Promise<unknown> {
  const read = call.multipart ? readUpload : readJson;
  const body = await (call.method === 'GET' ? Promise.resolve({}) : read(request, call)).catch(
    (error: unknown) => {
      throw error instanceof Refusal ? error : new Refusal('malformed_body');
    },
  );
  if (!isRecord(body)) throw new Refusal('malformed_body');
  const fromQuery = Object.entries(request.query()).filter(
    ([key]) => call.method === 'GET' || call.query?.includes(key),
  );
  return { ...body, ...Object.fromEntries(fromQuery), ...(request.param() as object) };
}

export function validInput({ request, path }: Call | Download, input: unknown): unknown {
  const { value, faults } = check(request, input);
  if (!faults) return value;
  const namesNothing = faults.some((fault) => pathParameters(path).includes(fault.path));
  throw namesNothing ? new Refusal('not_found') : new Refusal('invalid_input', { fields: faults });
}
