import type { Plugin } from 'vite';

const TEXT = String.raw`\s*(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")(?=\s*[,}])`;
const textOf = (key: string): RegExp => new RegExp(`\\b(${key}):${TEXT}`, 'g');

const PROSE: [file: RegExp, prose: RegExp, blank: string][] = [
  [/\/src\/contract\//, textOf('summary'), "$1: ''"],
  [/\/definition\.ts$/, textOf('description'), "$1: ''"],
  [/\/widgets\/.*\/definition\.ts$/, /\b(events|parts): \{[^{}]*\}/g, '$1: {}'],
];

/** Calls' summaries and elements' descriptions are for the documents, so no browser is sent them. */
export function withoutProse(): Plugin {
  return {
    name: 'without-prose',
    apply: 'build',
    enforce: 'pre',
    transform(source, id) {
      const rules = PROSE.filter(([file]) => file.test(id));
      const code = rules.reduce((left, [, prose, blank]) => left.replace(prose, blank), source);
      return rules.length > 0 ? { code, map: null } : null;
    },
  };
}

/** These only build a value, so a descriptor or struct that nothing uses can be left out. */
export const PURE_BUILDERS = [
  ...['defineCall', 'defineDownload', 'defineWidget', 'defineCatalogue', 'onDemand'],
  ...['shape', 'list', 'optional', 'nullable', 'withRule', 'accepting'],
  ...['leaf', 'parsed', 'text', 'number', 'choice'],
];
