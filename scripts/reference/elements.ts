import { existsSync, readdirSync } from 'node:fs';
import {
  attributeName,
  type AttributeDefinition,
  type ElementDefinition,
  type EventName,
} from '../../src/runtime/element/definition';

export interface Member {
  /** As a property. */
  name: string;
  type: string;
  description: string;
  required?: boolean;
}

export interface EventEntry {
  name: EventName;
  /** The name of its `detail`'s type in the typings. */
  detail: string;
  description: string;
}

/** All that is said of one element, whichever document says it. */
export interface Element extends Pick<
  ElementDefinition,
  'tag' | 'description' | 'abilities' | 'links'
> {
  /** Its module's name, and its React component's. */
  module: string;
  component: string;
  attributes: Member[];
  events: EventEntry[];
  parts: Record<string, string>;
}

export const COMMON_ATTRIBUTES: Member[] = [
  { name: 'apiBase', type: 'string', description: "Where Edafo's API is. The default is `/api`." },
  {
    name: 'tokenUrl',
    type: 'string',
    description: 'An address of yours that answers a GET with `{"token": "…"}`.',
  },
  {
    name: 'lang',
    type: 'string',
    description: "`en`, `es` or `pt`. The default is the page's language, then the browser's.",
  },
  {
    name: 'theme',
    type: "'light' | 'dark' | 'auto'",
    description: 'The default is `light`. `auto` follows the system.',
  },
  {
    name: 'links',
    type: 'string',
    description: 'The other screens that your page can show, with spaces between.',
  },
];

export const PROPERTIES: Member[] = [
  {
    name: 'fetchToken',
    type: '() => Promise<string | { token?: string; reason?: string }>',
    description: "In place of `token-url`: gives an embed token, or a user's own.",
  },
  {
    name: 'connection',
    type: 'Connection',
    description: "Another provider's `connection`, to share its token from elsewhere on the page.",
  },
];

export const COMMON_EVENTS: EventEntry[] = [
  { name: 'ready', detail: 'ReadyDetail', description: 'The first data is shown.' },
  {
    name: 'error',
    detail: 'ErrorDetail',
    description: 'Something failed. `detail` has a stable `code`, and the `message` that is shown.',
  },
  {
    name: 'navigate',
    detail: 'Intent',
    description:
      'A link was pressed. `detail` has `to` and its ids. Cancel it to show the screen yourself.',
  },
];

export const COMMON_PARTS = {
  root: 'The whole element.',
  bar: 'The bar with the way back, over a screen that was opened in place.',
  page: 'The padded column of a list, a form or a report.',
  card: 'Each card and section.',
};

export const THEME_VARIABLES = {
  '--edafo-font': 'The font family.',
  '--edafo-font-size': 'The size of ordinary text.',
  '--edafo-radius': 'The rounding of controls and cards.',
  '--edafo-color-primary': 'Buttons, links and the focus ring.',
  '--edafo-color-on-primary': 'Text on a primary button.',
  '--edafo-color-page': "The element's background.",
  '--edafo-color-surface': 'Cards, fields and dialogs.',
  '--edafo-color-sunken': 'Tracks and neutral badges.',
  '--edafo-color-text': 'Ordinary text.',
  '--edafo-color-muted': 'Secondary text.',
  '--edafo-color-line': 'Dividers and the edges of cards.',
  '--edafo-color-edge': 'The edges of fields.',
};

export const PROVIDER = {
  tag: 'edafo-provider',
  description: 'Gives the elements inside it one connection and token, language, theme and links.',
};

function memberOf([name, { takes, ...rest }]: [string, AttributeDefinition]): Member {
  const type = typeof takes === 'string' ? 'string' : takes.map((word) => `'${word}'`).join(' | ');
  return { ...rest, name, type };
}

async function elementOf(module: string): Promise<Element> {
  const { definition } = (await import(`../../widgets/${module}/definition.ts`)) as {
    definition: ElementDefinition;
  };
  const { change, saved } = definition.events;
  const events: EventEntry[] = [];
  if (change) events.push({ name: 'change', detail: 'ChangeDetail', description: change });
  if (saved) events.push({ name: 'saved', detail: 'SavedDetail', description: saved });
  return {
    ...definition,
    module,
    component: module.replace(/(?:^|-)(\w)/g, (_dash, letter: string) => letter.toUpperCase()),
    attributes: Object.entries(definition.attributes).map(memberOf),
    events,
  };
}

export function loadElements(): Promise<Element[]> {
  const modules = readdirSync('widgets').filter((name) => existsSync(`widgets/${name}/element.ts`));
  return Promise.all(modules.sort().map(elementOf));
}

export const attributeOf = ({ name }: Member): string => attributeName(name);
