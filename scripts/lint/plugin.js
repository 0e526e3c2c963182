import { circleThrough } from './import-circles.js';
import { objection } from './import-directions.js';
import { noNewerFeatures } from './no-newer-features.js';

/**
 * @param {(file: string) => (source: string) => string | null} judgeFor
 * @returns {import('eslint').Rule.RuleModule} A rule that judges each of a file's imports.
 */
function importRule(judgeFor) {
  return {
    meta: { type: 'problem' },
    create(context) {
      const judge = judgeFor(context.filename);
      /** @param {{ source?: import('estree').Expression | null }} node */
      function inspect({ source }) {
        if (source?.type !== 'Literal' || typeof source.value !== 'string') return;
        const message = judge(source.value);
        if (message) context.report({ node: source, message });
      }
      return {
        ImportDeclaration: inspect,
        ImportExpression: inspect,
        ExportAllDeclaration: inspect,
        ExportNamedDeclaration: inspect,
      };
    },
  };
}

export const edafo = {
  rules: {
    'import-directions': importRule((file) => (source) => objection(file, source)),
    'import-circles': importRule((file) => {
      const cleared = new Set();
      return (source) => circleThrough(file, source, cleared);
    }),
    'no-newer-features': noNewerFeatures,
  },
};
