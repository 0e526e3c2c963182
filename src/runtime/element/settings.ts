import { useLayoutEffect, useMemo } from 'react';
import { guardConnection, type GuardedConnection } from '../../client/guarded-connection';
import { tokenFromUrl, type FetchToken } from '../../client/tokens';
import type { ElementDefinition } from './definition';
import type { Selection } from './widget';

/** What every element, and the provider, can be given. */
export interface ElementSettings {
  connection?: GuardedConnection;
  apiBase?: string;
  tokenUrl?: string;
  fetchToken?: FetchToken;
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
}: ElementSettings): GuardedConnection | undefined {
  const source = fetchToken ?? (tokenUrl ? tokenFromUrl(tokenUrl) : undefined);
  return source && guardConnection(apiBase, source);
}

/** Stands in until the effect below gives the page's own function, which is before any call. */
const NOT_YET: FetchToken = async () => '';

/** An inline `fetchToken` is a new function on each render, so it does not make a new connection. */
export function useOwnConnection(settings: ElementSettings): GuardedConnection | undefined {
  const { apiBase, tokenUrl, fetchToken } = settings;
  const standIn = fetchToken && NOT_YET;
  const connection = useMemo(
    () => connectionFrom({ apiBase, tokenUrl, fetchToken: standIn }),
    [apiBase, tokenUrl, standIn],
  );
  useLayoutEffect(() => {
    if (fetchToken) connection?.setFetchToken(fetchToken);
  }, [connection, fetchToken]);
  return connection;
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
