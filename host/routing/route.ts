import { exec } from 'preact-router';
import type { ReactElement } from 'react';
import type { Ability } from '../../src/domain/abilities';
import type { Role } from '../../src/domain/roles';
import type { Catalogue } from '../../src/i18n/catalogue';
import type { Intent } from '../../src/runtime';
import type { LucideIcon } from '../../src/ui/icons';

/** A text of the shell's, with the catalogue that has it. */
export interface Title {
  catalogue: Catalogue;
  key: string;
}

export interface ScreenInput {
  /** A parameter of the path or, failing that, of the query. Empty when there is none. */
  param: (name: string) => string;
  /** The organisation being worked on. Empty unless the route has `client`. */
  clientId: string;
}

/** A screen outside the shell: `guest` for those not signed in, and `public` for everybody. */
export interface OpenRoute extends Pick<Route, 'path' | 'title' | 'render'> {
  access: 'guest' | 'public';
  /** It is a document rather than a short form, so the brand shrinks to a strip above it. */
  wide?: boolean;
}

export interface Route {
  /** `:name` is a parameter. The first match wins, so fixed paths come first. */
  path: string;
  title: Title;
  access: Ability;
  /**
   * The screen is about one organisation. With an `areaId` or `clientId` parameter that is its
   * organisation; otherwise staff who have chosen no client are sent to choose one.
   */
  client?: boolean;
  /** Gives the top bar a back arrow, and says where it leads after a deep link. */
  back?: (input: ScreenInput) => Intent;
  /** Routes that share one keep their screen's state when the URL changes between them, and a menu item. */
  continuity?: string;
  /** Lists the route in the menu, for those with its `access`, at the place that `menuGroups` gives it. */
  menu?: { intent: Intent; icon: LucideIcon; title?: Title; hiddenFrom?: Role };
  render: (input: ScreenInput) => ReactElement;
}

/** Names titles from one catalogue: `const title = titlesFrom(messages)`. */
export function titlesFrom<C extends { english: object }>(
  catalogue: C,
): (key: keyof C['english'] & string) => Title {
  return (key) => ({ catalogue: catalogue as unknown as Catalogue, key });
}

export interface Match<R = Route> {
  route: R;
  param: ScreenInput['param'];
}

function parametersOf(
  pathname: string,
  pattern: string,
): Record<string, string | undefined> | false {
  try {
    return exec(pathname, pattern, {});
  } catch {
    // A malformed escape, such as a lone %.
    return false;
  }
}

/** The matcher is given the path alone, because it would let a query overwrite a parameter. */
export function matchRoute<R extends { path: string }>(
  routes: readonly R[],
  url: string,
): Match<R> | null {
  const [pathname = '', ...search] = url.split('?');
  const query = new URLSearchParams(search.join('?'));
  for (const route of routes) {
    const parameters = parametersOf(pathname, route.path);
    if (parameters) return { route, param: (name) => parameters[name] || (query.get(name) ?? '') };
  }
  return null;
}
