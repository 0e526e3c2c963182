import { useEffect, useReducer, type ReactElement } from 'react';
import { PROVIDER_CHANGE, providerOf } from './provider-element';
import { useOwnConnection, type ElementSettings } from './settings';
import { Standalone } from './standalone';
import type { PublicWidget, Selection } from './widget';

interface ElementRootProps {
  widget: PublicWidget;
  selection: Selection;
  own: ElementSettings;
  shadow: ShadowRoot;
}

/** What an element renders: its widget, connected as its properties, provider and attributes say. */
export function ElementRoot({ own, ...rest }: ElementRootProps): ReactElement {
  const { host } = rest.shadow;
  const provider = providerOf(host);
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    provider?.addEventListener(PROVIDER_CHANGE, rerender);
    rerender();
    return () => provider?.removeEventListener(PROVIDER_CHANGE, rerender);
  }, [provider]);

  const made = useOwnConnection({
    ...own,
    apiBase: own.apiBase ?? provider?.getAttribute('api-base') ?? undefined,
  });
  const settings = {
    connection: own.connection ?? made ?? provider?.connection,
    lang: own.lang,
    units: own.units ?? provider?.getAttribute('units') ?? undefined,
    theme: own.theme ?? provider?.getAttribute('theme') ?? undefined,
    links: own.links ?? provider?.getAttribute('links') ?? undefined,
  };

  function dispatch(name: string, detail: object): boolean {
    const init = { detail, bubbles: true, composed: true, cancelable: name === 'navigate' };
    return host.dispatchEvent(new CustomEvent(`edafo-${name}`, init));
  }
  return <Standalone {...rest} settings={settings} dispatch={dispatch} />;
}
