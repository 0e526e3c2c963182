import type { JsonSchema } from '../../../contract/toolkit';

export type Content = Record<string, { schema?: JsonSchema }>;
type Ref = { $ref: string };

export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  schema: JsonSchema;
}

interface Answer {
  description: string;
  content?: Content;
}

export interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  tags: string[];
  security: object[];
  'x-access'?: string;
  'x-effect'?: string;
  'x-embed-abilities'?: string[];
  parameters: (Parameter | Ref)[];
  requestBody?: { content: Content };
  responses: Record<string, Answer | Ref>;
}

/** By path or event, and then by method. */
export type Operations = Record<string, Record<string, Operation>>;

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string; license: object };
  servers: object[];
  paths: Operations;
  webhooks: Operations;
  components: {
    securitySchemes: object;
    parameters: Record<string, Parameter>;
    responses: { Failure: Answer };
  };
}
