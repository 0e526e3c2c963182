import {
  attributeOf,
  COMMON_ATTRIBUTES,
  COMMON_EVENTS,
  COMMON_PARTS,
  PROPERTIES,
  PROVIDER,
  THEME_VARIABLES,
  type Element,
  type EventEntry,
  type Member,
} from './elements';

type Row = [name: string, meaning: string];

const code = (text: string): string => `\`${text}\``;

function table(heading: string, rows: Row[]): string {
  if (rows.length === 0) return '';
  const body = rows.map(([name, meaning]) => `| ${code(name)} | ${meaning} |`);
  return [`| ${heading} | Meaning |`, '| - | - |', ...body].join('\n');
}

function attributeRow(member: Member): Row {
  const words = member.type.includes('|') && member.type.replaceAll("'", '`').replaceAll(' |', ',');
  const notes = [member.description, words && `One of ${words}.`, member.required && 'Required.'];
  return [attributeOf(member), notes.filter(Boolean).join(' ')];
}

const eventRow = ({ name, description }: EventEntry): Row => [`edafo-${name}`, description];

function section(element: Element): string[] {
  const { tag, description, module, component, abilities, links } = element;
  const facts = [
    `- Load ${code(`/elements/${module}.js`)}, or use the React component ${code(component)}.`,
    `- The token needs ${code(abilities.read)}${abilities.write ? `, and ${code(abilities.write)} to change things` : ''}.`,
    abilities.invite && `- Inviting a client's contact also needs ${code(abilities.invite)}.`,
    links.length > 0 && `- ${code('links')} can include ${links.map(code).join(', ')}.`,
  ];
  return [
    `## ${code(`<${tag}>`)}`,
    description,
    facts.filter(Boolean).join('\n'),
    table('Attribute', element.attributes.map(attributeRow)),
    table('Event', element.events.map(eventRow)),
    table('Part', Object.entries(element.parts)),
  ];
}

export function pageOf(elements: Element[]): string {
  return [
    '# Element reference',
    '`npm run reference` writes this page from the definitions. [Embedding](embedding.md) shows how to use the elements.',
    '## Every element',
    'Each attribute is also a property and a React prop, in camel case. Events bubble out of the shadow root. The `detail` of `edafo-saved` has the `kind` and `id` of the saved record.',
    table('Attribute', COMMON_ATTRIBUTES.map(attributeRow)),
    table(
      'Property',
      PROPERTIES.map(({ name, description }) => [name, description]),
    ),
    table('Event', COMMON_EVENTS.map(eventRow)),
    table('Part', Object.entries(COMMON_PARTS)),
    table('Theme variable', Object.entries(THEME_VARIABLES)),
    `## ${code(`<${PROVIDER.tag}>`)}`,
    `${PROVIDER.description} It takes the attributes and properties above. Every element's module defines it, and so does \`/elements/provider.js\`.`,
    ...elements.flatMap(section),
  ]
    .filter(Boolean)
    .join('\n\n');
}
