import { useMemo } from 'react';
import { createConnection, type Connection } from '../../client/connection';
import { fetchedTokens, tokenFromUrl } from '../../client/tokens';
import type { ElementDefinition } from './definition';
import type { Selection } from './widget';

/** What every element, and the provider, can be given. */
export interface ElementSettings {
  connection?: Connection;
  apiBase?: string;
  tokenUrl?: string;
  fetchToken?: () => Promise<string>;
  lang?: string;
  theme?: string;
  /** The screens of other groups that the page can show, with spaces between. */
  links?: string;
}

export const SETTING_ATTRIBUTES = ['apiBase', 'tokenUrl', 'lang', 'theme', 'links'] as const;
export const SETTING_PROPERTIES = ['connection', 'fetchToken'] as const;

/** Undefined until there is a way to get a token. */
export function connectionFrom({
  apiBase = '/api',
  tokenUrl,
  fetchToken,
}: ElementSettings): Connection | undefined {
  const source = fetchToken ?? (tokenUrl ? tokenFromUrl(tokenUrl) : undefined);
  return source && createConnection({ apiBase, tokens: fetchedTokens(source) });
}

export function useOwnConnection(settings: ElementSettings): Connection | undefined {
  const { apiBase, tokenUrl, fetchToken } = settings;
  return useMemo(
    () => connectionFrom({ apiBase, tokenUrl, fetchToken }),
    [apiBase, tokenUrl, fetchToken],
  );
}

/** A widget's own attributes among all that it was given. A folio may have come as a number. */
export function selectionOf({ attributes }: ElementDefinition, given: object): Selection {
  const entries = Object.keys(attributes).map((name) => {
    const value = String(Reflect.get(given, name) ?? '').trim();
    return [name, value || undefined] as const;
  });
  return Object.fromEntries(entries);
}

/** A property set before the element was defined hides the class's own accessor. */
export function adoptEarlyProperties(element: HTMLElement, names: readonly string[]): void {
  for (const name of names.filter((candidate) => Object.hasOwn(element, candidate))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
