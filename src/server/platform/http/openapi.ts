import { EVENT_BODIES } from '../../../contract/partners/webhook-events';
import {
  anatomyOf,
  FAULT_REASONS,
  pathParameters,
  REASON_STATUS,
  type Call,
  type Download,
  type Fields,
  type JsonSchema,
  type Of,
} from '../../../contract/toolkit';
import { abilitiesOpening } from '../callers/open-calls';
import { VERSION } from '../package';
import type { BoundCall, BoundDownload } from './handler';
import type { Content, OpenApiDocument, Operation, Operations } from './openapi-types';

function objectSchema(fields: Fields): JsonSchema {
  const entries = Object.entries(fields);
  return {
    type: 'object',
    properties: Object.fromEntries(entries.map(([key, field]) => [key, schemaOf(field)])),
    required: entries.filter(([, field]) => !field.is(undefined)).map(([key]) => key),
  };
}

function schemaOf(struct: Of): JsonSchema {
  const anatomy = anatomyOf(struct);
  let schema: JsonSchema;
  if (anatomy.kind === 'shape') schema = objectSchema(anatomy.fields);
  else if (anatomy.kind === 'list')
    schema = { type: 'array', items: schemaOf(anatomy.item), ...anatomy.json };
  else if (anatomy.kind === 'leaf') schema = anatomy.json;
  else schema = { type: 'string', format: 'uri', description: 'A signed link that expires' };
  return struct.is(null) ? { anyOf: [schema, { type: 'null' }] } : schema;
}

/** Splits a request's fields between the URL and the body. */
function inputsOf(route: Call | Download): { parameters: Operation['parameters']; body: Fields } {
  const anatomy = anatomyOf(route.request);
  const parameters: Operation['parameters'] = [];
  const body: Fields = {};
  for (const [name, field] of Object.entries(anatomy.kind === 'shape' ? anatomy.fields : {})) {
    const inPath = pathParameters(route.path).includes(name);
    const inQuery = !('method' in route) || route.method === 'GET' || route.query?.includes(name);
    const required = inPath || !field.is(undefined);
    if (!inPath && !inQuery) body[name] = field;
    else
      parameters.push({ name, in: inPath ? 'path' : 'query', required, schema: schemaOf(field) });
  }
  return { parameters, body };
}

function replySchema({ response, codes }: Call): JsonSchema {
  if (!codes) return schemaOf(response);
  const outcome = (code: number, reason: string): JsonSchema => ({
    type: 'object',
    properties: { code: { const: code }, reason: { const: reason } },
    required: ['code', 'reason'],
  });
  const refusals = Object.entries(codes.refused).map(([reason, code]) => outcome(code, reason));
  return { oneOf: [{ allOf: [outcome(codes.done, 'done'), schemaOf(response)] }, ...refusals] };
}

const FAILURE = { $ref: '#/components/responses/Failure' };
const json = (schema: JsonSchema): Content => ({ 'application/json': { schema } });

function callOperation({ name, call }: BoundCall): Operation {
  const { parameters, body } = inputsOf(call);
  if (call.effect === 'write') parameters.push({ $ref: '#/components/parameters/IdempotencyKey' });
  const bodyType = call.multipart ? 'multipart/form-data' : 'application/json';
  return {
    operationId: name,
    summary: call.summary,
    tags: call.path.split('/', 1),
    security: call.access === 'public' ? [] : [{ token: [] }],
    'x-access': call.access,
    'x-effect': call.effect,
    'x-embed-abilities': abilitiesOpening(name),
    parameters,
    ...(call.method !== 'GET' && {
      requestBody: { content: { [bodyType]: { schema: objectSchema(body) } } },
    }),
    responses: {
      200: { description: 'The reply', content: json(replySchema(call)) },
      default: FAILURE,
    },
  };
}

function downloadOperation({ name, download }: BoundDownload): Operation {
  const signed = ['expires', 'signature'].map((key) => ({
    name: key,
    in: 'query',
    required: true,
    schema: { type: 'string' },
  }));
  return {
    operationId: name,
    summary: download.summary,
    tags: ['signed links'],
    security: [],
    parameters: [...inputsOf(download).parameters, ...(download.unsigned ? [] : signed)],
    responses: {
      200: { description: 'The file', content: { [download.contentType]: {} } },
      default: FAILURE,
    },
  };
}

const WEBHOOK_HEADERS = Object.entries({
  'webhook-id': 'The same each time that one event is sent',
  'webhook-timestamp': 'When this attempt was made, in seconds since 1970',
  'webhook-signature': 'One signature for each secret in use, separated by spaces',
}).map(([name, description]) => ({
  name,
  in: 'header',
  required: true,
  description,
  schema: { type: 'string' },
}));

function webhookOperation(type: string, summary: string, data: Of): Operation {
  const timestamp = { type: 'string', format: 'date-time', description: 'When it happened' };
  const properties = { type: { const: type }, timestamp, data: schemaOf(data) };
  return {
    operationId: type,
    summary,
    description: "Edafo posts this to an API key's webhook, signed by Standard Webhooks 1.0.",
    tags: ['events'],
    security: [],
    parameters: WEBHOOK_HEADERS,
    requestBody: {
      content: json({ type: 'object', properties, required: Object.keys(properties) }),
    },
    responses: {
      '2XX': { description: 'The event has arrived. Answer within 15 seconds' },
      410: { description: 'The webhook is turned off' },
      default: { description: 'The event is tried ten times over three days, or a test once' },
    },
  };
}

const DESCRIPTION = [
  'Send a token in `Authorization`: a user gets one from `/api/login`, and a partner trades an API',
  'key for one at `/api/embed/token`. Bodies are JSON, and unknown keys are ignored. To repeat a',
  'write safely, send the same `Idempotency-Key`.',
].join(' ');

const FAULT = {
  type: 'object',
  properties: { path: { type: 'string' }, reason: { enum: FAULT_REASONS } },
};

const COMPONENTS = {
  securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
  parameters: {
    IdempotencyKey: {
      name: 'Idempotency-Key',
      in: 'header',
      description:
        'A resend with the same key and body gets the first reply; another body gets 409',
      schema: { type: 'string', maxLength: 255 },
    },
  },
  responses: {
    Failure: {
      description: 'A failure',
      content: json({
        type: 'object',
        properties: {
          error: { const: true },
          message: { type: 'string' },
          reason: { enum: Object.keys(REASON_STATUS) },
          fields: { type: 'array', items: FAULT },
        },
        required: ['error', 'message', 'reason'],
      }),
    },
  },
};

export function openApiDocument(calls: BoundCall[], downloads: BoundDownload[]): OpenApiDocument {
  const paths: Operations = {};
  for (const bound of calls) {
    (paths[`/${bound.call.path}`] ??= {})[bound.call.method.toLowerCase()] = callOperation(bound);
  }
  for (const bound of downloads)
    paths[`/${bound.download.path}`] = { get: downloadOperation(bound) };
  const events = Object.entries(EVENT_BODIES).map(
    ([type, { summary, data }]) => [type, { post: webhookOperation(type, summary, data) }] as const,
  );
  return {
    openapi: '3.1.0',
    info: {
      title: 'Edafo',
      version: VERSION,
      description: DESCRIPTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/api' }],
    paths,
    webhooks: Object.fromEntries(events),
    components: COMPONENTS,
  };
}
