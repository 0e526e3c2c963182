import {
  attributeOf,
  COMMON_ATTRIBUTES,
  COMMON_EVENTS,
  COMMON_PARTS,
  PROPERTIES,
  PROVIDER,
  THEME_VARIABLES,
  type Element,
  type Member,
} from './elements';

const named = (table: Record<string, string>): object[] =>
  Object.entries(table).map(([name, description]) => ({ name, description }));

function moduleOf(
  module: string,
  name: string,
  { tag, description }: { tag: string; description: string },
  attributes: Member[],
  more: object = {},
): object {
  const path = `dist/elements/${module}.js`;
  const declaration = {
    kind: 'class',
    customElement: true,
    name,
    tagName: tag,
    description,
    attributes: attributes.map((member) => ({
      name: attributeOf(member),
      fieldName: member.name,
      type: { text: member.type },
      description: member.description,
    })),
    members: [...attributes, ...PROPERTIES].map((member) => ({
      kind: 'field',
      name: member.name,
      type: { text: member.type },
      description: member.description,
    })),
    ...more,
  };
  return {
    kind: 'javascript-module',
    path,
    declarations: [declaration],
    exports: [
      { kind: 'custom-element-definition', name: tag, declaration: { name, module: path } },
    ],
  };
}

/** The Custom Elements Manifest, which editors and catalogues read. */
export function manifestOf(elements: Element[]): object {
  const modules = elements.map((element) =>
    moduleOf(
      element.module,
      `Edafo${element.component}Element`,
      element,
      [...element.attributes, ...COMMON_ATTRIBUTES],
      {
        events: [...COMMON_EVENTS, ...element.events].map(({ name, detail, description }) => ({
          name: `edafo-${name}`,
          type: { text: `CustomEvent<${detail}>` },
          description,
        })),
        cssParts: named({ ...COMMON_PARTS, ...element.parts }),
        cssProperties: named(THEME_VARIABLES),
      },
    ),
  );
  const provider = moduleOf('provider', 'EdafoProviderElement', PROVIDER, COMMON_ATTRIBUTES);
  return { schemaVersion: '2.1.0', modules: [...modules, provider] };
}
