import { createConnection, type Connection } from '../../client/connection';
import { fetchedTokens, tokenFromUrl } from '../../client/tokens';

/** What every element, and the provider, can be given. */
export interface ElementSettings {
  connection?: Connection;
  apiBase?: string;
  tokenUrl?: string;
  fetchToken?: () => Promise<string>;
  lang?: string;
  theme?: string;
}

export const SETTING_ATTRIBUTES = ['apiBase', 'tokenUrl', 'lang', 'theme'] as const;
export const SETTING_PROPERTIES = ['connection', 'fetchToken'] as const;

/** Null until there is a way to get a token. */
export function connectionFrom({
  apiBase = '/api',
  tokenUrl,
  fetchToken,
}: ElementSettings): Connection | null {
  const source = fetchToken ?? (tokenUrl ? tokenFromUrl(tokenUrl) : null);
  return source && createConnection({ apiBase, tokens: fetchedTokens(source) });
}

/** A property set before the element was defined hides the class's own accessor. */
export function adoptEarlyProperties(element: HTMLElement, names: readonly string[]): void {
  for (const name of names.filter((candidate) => Object.hasOwn(element, candidate))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
