import JSON5 from 'json5';
import { FileError, IMPORT_LIMITS, withinLimit } from '../domain/imports';
import { countMatches } from './text';

export type Json = Record<string, unknown>;

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON5 allows what people and Python leave in a file: comments, last commas and `NaN`. */
function parseLoosely(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    const { message, lineNumber } = error as SyntaxError & { lineNumber?: number };
    throw new FileError({
      cause: 'bad_json',
      line: lineNumber,
      value: message.replace('JSON5: ', ''),
    });
  }
}

export function parseJson(text: string): unknown {
  withinLimit(countMatches(text, /"Feature"/g), IMPORT_LIMITS.features, 'too_many_features');
  withinLimit(countMatches(text, /\[\s*-?\d/g), IMPORT_LIMITS.vertices, 'too_many_vertices');
  try {
    // Many times faster, which a large boundary file needs.
    return JSON.parse(text);
  } catch {
    return parseLoosely(text);
  }
}
