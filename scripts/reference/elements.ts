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
  {
    name: 'apiBase',
    type: 'string',
    description: "The address of Edafo's API. The default is `/api`.",
  },
  {
    name: 'tokenUrl',
    type: 'string',
    description: 'An endpoint on your server that answers a GET with `{"token": "…"}`.',
  },
  {
    name: 'lang',
    type: 'string',
    description: "`en`, `es` or `pt`. The default is the page's language, then the browser's.",
  },
  {
    name: 'units',
    type: "'metric' | 'us'",
    description: '`us` shows acres, inches and feet. The default is `metric`.',
  },
  {
    name: 'theme',
    type: "'light' | 'dark' | 'auto'",
    description: 'The default is `light`. `auto` follows the system.',
  },
  {
    name: 'links',
    type: 'string',
    description: 'The screens of other widgets that your page can show, separated by spaces.',
  },
];

export const PROPERTIES: Member[] = [
  {
    name: 'fetchToken',
    type: '() => Promise<string | { token?: string; reason?: string }>',
    description:
      "An async function to use instead of `token-url`. It returns an embed token or a user's token.",
  },
  {
    name: 'connection',
    type: 'Connection',
    description:
      "Set it to a provider's `connection` to share that provider's token from outside it.",
  },
];

export const COMMON_EVENTS: EventEntry[] = [
  { name: 'ready', detail: 'ReadyDetail', description: 'The element has shown its first data.' },
  {
    name: 'error',
    detail: 'ErrorDetail',
    description: 'Something failed. `detail` has a stable `code`, and the `message` that is shown.',
  },
  {
    name: 'navigate',
    detail: 'Intent',
    description:
      'The user pressed a link. `detail` has the screen in `to`, and its ids. Cancel the event to show that screen yourself.',
  },
];

export const COMMON_PARTS = {
  root: 'The whole element.',
  bar: 'The bar with the Back button, above a screen that opened inside the element.',
  page: 'The padded column of a list, a form or a report.',
  card: 'Each card and section.',
};

export const THEME_VARIABLES = {
  '--edafo-font': 'The font family.',
  '--edafo-font-size': 'The size of ordinary text.',
  '--edafo-radius': 'The corner radius of controls and cards.',
  '--edafo-color-primary': 'Buttons, links and the focus ring.',
  '--edafo-color-on-primary': 'Text on a primary button.',
  '--edafo-color-page': "The element's background.",
  '--edafo-color-surface': 'Cards, fields and dialogs.',
  '--edafo-color-sunken': 'The background of progress bars and neutral badges.',
  '--edafo-color-text': 'Ordinary text.',
  '--edafo-color-muted': 'Secondary text.',
  '--edafo-color-line': 'Dividers and the borders of cards.',
  '--edafo-color-edge': 'The borders of fields.',
};

export const PROVIDER = {
  tag: 'edafo-provider',
  description:
    'Shares one token, language, units, theme and list of links with the elements inside it.',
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
