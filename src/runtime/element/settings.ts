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
  /** `us` for acres and inches. */
  units?: string;
  theme?: string;
  /** The screens of other groups that the page can show, with spaces between. */
  links?: string;
}

export const SETTING_ATTRIBUTES = [
  'apiBase',
  'tokenUrl',
  'lang',
  'units',
  'theme',
  'links',
] as const;
export const SETTING_PROPERTIES = ['connection', 'fetchToken'] as const;

/** Undefined until there is a way to get a token. */
export function tokenSourceOf({ tokenUrl, fetchToken }: ElementSettings): FetchToken | undefined {
  return fetchToken ?? (tokenUrl ? tokenFromUrl(tokenUrl) : undefined);
}

export function connectionFrom(settings: ElementSettings): GuardedConnection | undefined {
  const source = tokenSourceOf(settings);
  return source && guardConnection(settings.apiBase ?? '/api', source);
}

/** Stands in until the effect below gives the page's own source, which is before any call. */
const NOT_YET: FetchToken = async () => '';

/** A new `fetchToken` or `tokenUrl` may speak for the same visitor, so it keeps the connection. */
export function useOwnConnection(settings: ElementSettings): GuardedConnection | undefined {
  const { apiBase, tokenUrl, fetchToken } = settings;
  const source = useMemo(() => tokenSourceOf({ tokenUrl, fetchToken }), [tokenUrl, fetchToken]);
  const standIn = source && NOT_YET;
  const connection = useMemo(
    () => connectionFrom({ apiBase, fetchToken: standIn }),
    [apiBase, standIn],
  );
  useLayoutEffect(() => {
    if (source) connection?.setFetchToken(source);
  }, [connection, source]);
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
