import { Hono, type Context } from 'hono';
import { REFERENCE_POLICY } from '../headers';
import type { OpenApiDocument } from '../openapi-types';
import { Refusal } from '../refusal';
import type { Noted } from '../request-log';
import { entriesOf, entryPage, indexPage } from './pages';
import type { Html } from './schema';
import { STYLE } from './style';

function show(http: Context<Noted>, page: Html): Response | Promise<Response> {
  http.env.outgoing.setHeader('content-security-policy', REFERENCE_POLICY);
  return http.html(page);
}

/** The OpenAPI document, and the same as pages for people. They have no script. */
export function createReference(describe: () => OpenApiDocument): Hono<Noted> {
  let made: OpenApiDocument | undefined;
  const document = (): OpenApiDocument => (made ??= describe());

  return new Hono<Noted>()
    .get('/openapi.json', (http) => http.json(document()))
    .get('/reference.css', (http) => http.body(STYLE, 200, { 'content-type': 'text/css' }))
    .get('/reference', (http) => show(http, indexPage(document())))
    .get('/reference/:name', (http) => {
      const name = http.req.param('name');
      const entry = entriesOf(document()).find(({ operationId }) => operationId === name);
      if (!entry) throw new Refusal('no_such_call');
      return show(http, entryPage(document(), entry));
    });
}
