import { html } from 'hono/html';
import { groupBy } from '../../../../domain/group';
import type { Content, OpenApiDocument, Operation, Parameter } from '../openapi-types';
import { fieldList, type Html } from './schema';

export interface Entry extends Operation {
  method: string;
  /** A call's path, or a webhook's event. */
  path: string;
}

const ROOT = '/api/reference';
const WEBHOOKS = 'webhooks sent to you';

function entriesIn(items: OpenApiDocument['paths'], prefix = ''): Entry[] {
  return Object.entries(items).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path: prefix + path,
    })),
  );
}

/** The webhooks, and then the calls in order of path. */
export function entriesOf({ paths, webhooks }: OpenApiDocument): Entry[] {
  const calls = entriesIn(paths, '/api').sort((a, b) => a.path.localeCompare(b.path));
  return [...entriesIn(webhooks).map((entry) => ({ ...entry, tags: [WEBHOOKS] })), ...calls];
}

/** Summaries mark code with backticks. */
function prose(text: string): Html {
  const parts = text.split('`');
  return html`${parts.map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}`;
}

function page({ info }: OpenApiDocument, title: string, content: Html): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · ${info.title}</title>
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href="${ROOT}.css" />
      </head>
      <body>
        <header>
          <a href="${ROOT}">${info.title} ${info.version} API</a>
          <a href="/api/openapi.json">openapi.json</a>
        </header>
        <main>${content}</main>
      </body>
    </html>`;
}

function contentOf(content: Content = {}): Html[] {
  return Object.entries(content).map(
    ([type, { schema }]) =>
      html`<p class="type">${type}</p>
        ${schema && fieldList(schema)}`,
  );
}

function entryRow({ operationId, method, path, summary, ...more }: Entry): Html {
  const abilities = more['x-embed-abilities'] ?? [];
  return html`<li>
    <a href="${ROOT}/${operationId}"><span class="method">${method}</span> <code>${path}</code></a>
    <span>${prose(summary)} ${abilities.length > 0 && html`<span class="tag">embeds</span>`}</span>
  </li>`;
}

export function indexPage(document: OpenApiDocument): Html {
  const groups = [...groupBy(entriesOf(document), ({ tags }) => tags.join())];
  const anchor = (tag: string): string => tag.replaceAll(' ', '-');
  const links = groups.map(([tag]) => html`<a href="#${anchor(tag)}">${tag}</a>`);
  const sections = groups.map(
    ([tag, entries]) =>
      html`<h2 id="${anchor(tag)}">${tag}</h2>
        <ul class="calls">
          ${entries.map(entryRow)}
        </ul>`,
  );
  const content = html`<h1>API reference</h1>
    <p>${prose(document.info.description)}</p>
    <p>An embed token can make the calls that are marked <span class="tag">embeds</span>.</p>
    <nav aria-label="Groups">${links} <a href="#failures">failures</a></nav>
    ${sections}
    <h2 id="failures">failures</h2>
    <p>Any call can answer with an HTTP error status and this body.</p>
    ${contentOf(document.components.responses.Failure.content)}`;
  return page(document, 'API reference', content);
}

const ANYBODY: Partial<Record<string, string>> = {
  public: 'Needs no sign-in',
  signedIn: 'Needs a signed-in user',
};

function callersOf(entry: Entry): Html | undefined {
  const { 'x-access': access, 'x-effect': effect, 'x-embed-abilities': abilities = [] } = entry;
  if (!access) return undefined;
  const who = ANYBODY[access] ?? `Needs a user with the right \`${access}\``;
  const quoted = abilities.map((ability) => `\`${ability}\``).join(' or ');
  const embeds = quoted && `, or an embed token with ${quoted}`;
  return prose(`${who}${embeds}. It ${effect === 'read' ? 'only reads' : 'writes'}.`);
}

function parameterSection(place: string, parameters: Parameter[]): Html {
  const fields = parameters.map(({ name, schema, description }) => [
    name,
    { description, ...schema },
  ]);
  const required = parameters.filter((one) => one.required).map(({ name }) => name);
  return html`<h2>In the ${place}</h2>
    ${fieldList({ properties: Object.fromEntries(fields), required })}`;
}

export function entryPage(document: OpenApiDocument, entry: Entry): Html {
  const { method, path, summary, description, requestBody, responses } = entry;
  const parameters = entry.parameters.flatMap((given) =>
    '$ref' in given
      ? (document.components.parameters[given.$ref.split('/').at(-1) ?? ''] ?? [])
      : given,
  );
  const places = [...groupBy(parameters, (parameter) => parameter.in)];
  const answers = Object.entries(responses).map(([status, response]) =>
    '$ref' in response
      ? html`<p>Any other status is a <a href="${ROOT}#failures">failure</a>.</p>`
      : html`<h2>${status === 'default' ? 'Any other answer' : `Answer ${status}`}</h2>
          ${response.content ? contentOf(response.content) : html`<p>${prose(response.description)}.</p>`}`,
  );
  const content = html`<h1><span class="method">${method}</span> <code>${path}</code></h1>
    <p>${prose(summary)}.</p>
    <p>${description ? prose(description) : callersOf(entry)}</p>
    ${places.map(([place, own]) => parameterSection(place, own))}
    ${requestBody && [html`<h2>In the body</h2>`, contentOf(requestBody.content)]} ${answers}`;
  return page(document, path, content);
}
