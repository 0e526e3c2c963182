import { readFileSync } from 'node:fs';
import failures from '../../src/i18n/failures/en';
import {
  attributeOf,
  COMMON_ATTRIBUTES,
  COMMON_EVENTS,
  PROPERTIES,
  PROVIDER,
  type Element,
  type Member,
} from './elements';

const lines = <Item>(items: Item[], line: (item: Item) => string): string =>
  items.map(line).join('\n');

function fields(members: Member[], { asAttributes = false, allOptional = false } = {}): string {
  return lines(members, (member) => {
    const name = asAttributes ? `'${attributeOf(member)}'` : member.name;
    const mark = member.required && !allOptional ? '' : '?';
    return `/** ${member.description} */\n${name}${mark}: ${member.type};`;
  });
}

function shared(): string {
  const intents = /export type Intent =[^]*(?=export interface Navigation)/.exec(
    readFileSync('src/runtime/intents.ts', 'utf8'),
  );
  const codes = [...Object.keys(failures), 'misconfigured', 'old_browser'].map(
    (code) => `'${code}'`,
  );
  return `
    ${intents?.[0]}
    export type ErrorCode = ${codes.join(' | ')};
    export type ReadyDetail = Record<string, never>;
    export interface ErrorDetail { code: ErrorCode; message: string }
    export interface ChangeDetail { areaId?: string | null; sampleId?: string; clientId?: string }
    export interface SavedDetail { kind: string; id: string }

    /** A server and a way to get its tokens. */
    export interface Connection { readonly apiBase: string }

    export interface Settings {
      ${fields([...COMMON_ATTRIBUTES, ...PROPERTIES])}
    }`;
}

const IMPORTS = `import type {
  ChangeDetail, Connection, ErrorDetail, Intent, ReadyDetail, SavedDetail, Settings,
} from './shared.js';`;

function dom(elements: Element[]): string {
  return `
    ${IMPORTS}
    export type * from './shared.js';

    export interface EdafoEventMap {
      ${lines(COMMON_EVENTS, ({ name, detail }) => `'edafo-${name}': CustomEvent<${detail}>;`)}
      'edafo-change': CustomEvent<ChangeDetail>;
      'edafo-saved': CustomEvent<SavedDetail>;
    }

    interface EdafoElement extends HTMLElement, Omit<Settings, 'lang'> {}

    /** ${PROVIDER.description} */
    export interface EdafoProviderElement extends EdafoElement {}

    ${lines(
      elements,
      ({ component, description, attributes }) => `
        /** ${description} */
        export interface Edafo${component}Element extends EdafoElement {
          ${fields(attributes, { allOptional: true })}
        }`,
    )}

    declare global {
      interface GlobalEventHandlersEventMap extends EdafoEventMap {}
      interface HTMLElementTagNameMap {
        '${PROVIDER.tag}': EdafoProviderElement;
        ${lines(elements, ({ tag, component }) => `'${tag}': Edafo${component}Element;`)}
      }
    }`;
}

function jsx(elements: Element[]): string {
  return `
    import type { DetailedHTMLProps, HTMLAttributes } from 'react';
    import type { Connection, EdafoEventMap } from './dom.js';

    type Listeners = { [Name in keyof EdafoEventMap as \`on\${Name}\`]?: (event: EdafoEventMap[Name]) => void };

    type Common<Tag extends keyof HTMLElementTagNameMap> =
      DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Tag]>, HTMLElementTagNameMap[Tag]> & Listeners & {
        ${fields(COMMON_ATTRIBUTES, { asAttributes: true })}
        ${fields(PROPERTIES)}
      };

    declare module 'react' {
      namespace JSX {
        interface IntrinsicElements {
          '${PROVIDER.tag}': Common<'${PROVIDER.tag}'>;
          ${lines(
            elements,
            ({ tag, attributes }) =>
              `'${tag}': Common<'${tag}'> & {\n${fields(attributes, { asAttributes: true })}\n};`,
          )}
        }
      }
    }`;
}

function react(elements: Element[]): string {
  const handler = ({ name, detail, description }: Element['events'][number]): string =>
    `/** ${description.replace('Cancel it', 'Return false')} */
     on${name.charAt(0).toUpperCase()}${name.slice(1)}?: (detail: ${detail}) => unknown;`;
  return `
    import type { CSSProperties, ReactElement, ReactNode } from 'react';
    ${IMPORTS}
    export type * from './shared.js';

    export interface WidgetProps extends Settings {
      className?: string;
      style?: CSSProperties;
      ${lines(COMMON_EVENTS, handler)}
    }

    /** ${PROVIDER.description} */
    export function EdafoProvider(props: Settings & { children?: ReactNode }): ReactElement;

    /** Undefined without \`tokenUrl\` or \`fetchToken\`. */
    export function createConnection(
      settings: Pick<Settings, 'apiBase' | 'tokenUrl' | 'fetchToken'>,
    ): Connection | undefined;

    ${lines(
      elements,
      ({ component, description, attributes, events }) => `
        export interface ${component}Props extends WidgetProps {
          ${fields(attributes)}
          ${lines(events, handler)}
        }
        /** ${description} */
        export function ${component}(props: ${component}Props): ReactElement;`,
    )}`;
}

/** The package's declaration files, by name. They stand alone, so a partner needs none of our tools. */
export function typingsOf(elements: Element[]): Record<string, string> {
  return { shared: shared(), dom: dom(elements), jsx: jsx(elements), react: react(elements) };
}
