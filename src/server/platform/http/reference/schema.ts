import { html } from 'hono/html';
import type { JsonSchema } from '../../../../contract/toolkit';

export type Html = ReturnType<typeof html>;

/** The keywords that the OpenAPI document uses. */
interface Schema {
  type?: string;
  format?: string;
  description?: string;
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

function typeName(schema: Schema): string {
  if (schema.anyOf) return schema.anyOf.map(typeName).join(' or ');
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.items) return `list of ${typeName(schema.items)}`;
  return schema.format ?? schema.type ?? (schema.enum ? 'string' : 'any value');
}

function range(least: number | undefined, most: number | undefined, unit = ''): string {
  if (most === undefined) return least === undefined ? '' : `At least ${least}${unit}.`;
  return least === undefined ? `Up to ${most}${unit}.` : `From ${least} to ${most}${unit}.`;
}

/** A schema with those that it wraps, when it is a list or may be null. */
function layersOf(schema: Schema): Schema[] {
  const inner = schema.anyOf?.[0] ?? schema.items;
  return inner ? [schema, ...layersOf(inner)] : [schema];
}

function notesOn(schema: Schema): string[] {
  return [
    schema.description ? `${schema.description}.` : '',
    range(schema.minItems, schema.maxItems, ' in the list'),
    range(schema.minimum, schema.maximum),
    range(schema.minLength, schema.maxLength, ' characters'),
    schema.enum ? `One of: ${schema.enum.join(', ')}.` : '',
  ];
}

function fieldRow(name: string, schema: Schema, isRequired: boolean): Html {
  const layers = layersOf(schema);
  const notes = layers.flatMap(notesOn).filter(Boolean).join(' ');
  const kind = typeName(schema) + (isRequired ? '' : ', optional');
  const head = html`<code>${name}</code>
    <span class="type">${kind}</span> ${notes && html`<span class="notes">${notes}</span>`}`;
  const nested = layers.find(({ properties }) => properties);
  if (!nested) return html`<li>${head}</li>`;
  return html`<li>
    <details>
      <summary>${head}</summary>
      ${fieldList(nested)}
    </details>
  </li>`;
}

function rowsOf({ properties = {}, required = [], allOf = [] }: Schema): Html[] {
  const own = Object.entries(properties).map(([name, field]) =>
    fieldRow(name, field, required.includes(name)),
  );
  return [...own, ...allOf.flatMap(rowsOf)];
}

/** An object's fields, in which each nested object can be unfolded. */
export function fieldList(given: JsonSchema | Schema): Html {
  const schema: Schema = given;
  if (schema.oneOf)
    return html`${schema.oneOf.map((one, index) => [index > 0 && html`<p>Or:</p>`, fieldList(one)])}`;
  const rows = rowsOf(schema);
  return rows.length > 0
    ? html`<ul class="fields">
        ${rows}
      </ul>`
    : html`<p>No fields.</p>`;
}
