import { FileError, IMPORT_LIMITS, withinLimit } from '../domain/imports';
import { countMatches } from './text';

export type Json = Record<string, unknown>;

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A string, which is kept, or else what people and Python leave in JSON that it does not allow. */
const LOOSE = /("[^"\\]*(?:\\.[^"\\]*)*")|\/\/.*|\/\*[^]*?\*\/|,(?=\s*[\]}])|(NaN|-?Infinity)/g;

function tidy(text: string): string {
  return text.replace(LOOSE, (all, kept?: string, word?: string) =>
    word ? `"${word}"` : (kept ?? all.replace(/[^\n]/g, ' ')),
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const value = error instanceof Error ? error.message : '';
    const position = /position (\d+)/.exec(value)?.[1];
    const line = position ? text.slice(0, Number(position)).split('\n').length : undefined;
    throw new FileError({ cause: 'bad_json', line, value });
  }
}

export function parseJson(text: string): unknown {
  withinLimit(countMatches(text, /"Feature"/g), IMPORT_LIMITS.features, 'too_many_features');
  withinLimit(countMatches(text, /\[\s*-?\d/g), IMPORT_LIMITS.vertices, 'too_many_vertices');
  try {
    return JSON.parse(text);
  } catch {
    return parse(tidy(text));
  }
}
