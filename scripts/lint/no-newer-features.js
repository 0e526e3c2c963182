import ts from 'typescript';
import { compatData, lacking, OLDEST } from './oldest-browsers.js';

/** @typedef {import('./oldest-browsers.js').Feature} Feature */
/**
 * @typedef {object} Services What typescript-eslint's parser gives a rule.
 * @property {ts.Program} program
 * @property {(node: object) => ts.Symbol | undefined} getSymbolAtLocation
 * @property {(node: object) => ts.Type} getTypeAtLocation
 */

/**
 * @param {string} name Of a type, such as `ReadonlyArray`, or a global.
 * @returns {Feature | undefined}
 */
function featureNamed(name) {
  const { api, javascript } = compatData();
  const bare = name.replace(/^Readonly|Constructor$/, '');
  return api[bare] ?? javascript.builtins?.[bare] ?? api.Window?.[name];
}

/**
 * The interface, variable or namespace that declares a member.
 * @param {ts.Node} member
 */
function ownerOf({ parent }) {
  const isOwner = [ts.isInterfaceDeclaration, ts.isVariableDeclaration, ts.isModuleDeclaration];
  const owner = ts.findAncestor(parent, (node) => isOwner.some((is) => is(node)));
  return /** @type {ts.NamedDeclaration | undefined} */ (owner)?.name?.getText() ?? '';
}

/** @type {import('eslint').Rule.RuleModule} Refuses what one of the oldest browsers lacks. */
export const noNewerFeatures = {
  meta: { type: 'problem' },
  create(context) {
    /** @type {Services} */
    const services = context.sourceCode.parserServices;

    /**
     * @param {import('estree').Node} node
     * @param {(Feature | undefined)[]} candidates
     */
    function judge(node, candidates) {
      const browsers = lacking(candidates.find(Boolean)).map((name) => `${name} ${OLDEST[name]}`);
      if (browsers.length === 0) return;
      const name = context.sourceCode.getText(node);
      const message = `${name} is missing in ${browsers.join(', ')}. Avoid it, or test for it and disable this rule there.`;
      context.report({ node, message });
    }

    return {
      'MemberExpression[computed=false]'(/** @type {import('estree').MemberExpression} */ node) {
        const symbol = services.getSymbolAtLocation(node.property);
        const member = symbol?.declarations?.find((each) =>
          services.program.isSourceFileDefaultLibrary(each.getSourceFile()),
        );
        if (!symbol || !member) return;
        // MDN files a mixin's members under each type that has them.
        const type = services.getTypeAtLocation(node.object).getNonNullableType().getSymbol();
        const owners = [ownerOf(member), type?.name ?? ''].map(featureNamed);
        const keys = [symbol.name, `${symbol.name}_static`];
        judge(
          node.property,
          owners.flatMap((owner) => keys.map((key) => owner?.[key])),
        );
      },
      Program() {
        const scope = context.sourceCode.scopeManager.globalScope;
        const known = scope?.variables.flatMap(({ references }) => references) ?? [];
        for (const use of [...known, ...(scope?.through ?? [])]) {
          const global = /** @type {import('estree').Identifier} */ (use.identifier);
          if (Reflect.get(use, 'isValueReference')) judge(global, [featureNamed(global.name)]);
        }
      },
    };
  },
};
