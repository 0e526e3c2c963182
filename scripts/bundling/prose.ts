import type { Plugin } from 'vite';

const TEXT = String.raw`\s*(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")(?=\s*[,}])`;
const PROSE: [file: RegExp, key: string][] = [
  [/\/src\/contract\//, 'summary'],
  [/\/definition\.ts$/, 'description'],
];

/** Calls' summaries and elements' descriptions are for the documents, so no browser is sent them. */
export function withoutProse(): Plugin {
  return {
    name: 'without-prose',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      const key = PROSE.find(([file]) => file.test(id))?.[1];
      return (
        key && { code: code.replace(new RegExp(`\\b${key}:${TEXT}`, 'g'), `${key}: ''`), map: null }
      );
    },
  };
}

/** These only build a value, so a descriptor or struct that nothing uses can be left out. */
export const PURE_BUILDERS = [
  ...['defineCall', 'defineDownload', 'defineWidget', 'defineCatalogue', 'onDemand'],
  ...['shape', 'list', 'optional', 'nullable', 'withRule', 'accepting'],
  ...['leaf', 'parsed', 'text', 'number', 'choice'],
];
