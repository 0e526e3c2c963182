import { useEffect, useMemo, useReducer, useRef, type ReactElement } from 'react';
import { pickLanguage } from '../../domain/language';
import { Root, THEMES } from '../../ui/root';
import type { WidgetEvent } from '../context';
import type { Intent, Navigation } from '../intents';
import { EdafoProvider } from '../provider';
import { attributeName, type AttributeDefinition, type ElementDefinition } from './definition';
import { Misconfigured } from './misconfigured';
import { PROVIDER_CHANGE, providerOf } from './provider-element';
import { connectionFrom, type ElementSettings } from './settings';

export interface ElementRootProps<Props extends object> extends ElementSettings {
  definition: ElementDefinition<Props>;
  container: ShadowRoot;
  widgetProps: Props;
}

function dispatch(element: Element, type: string, detail: object): void {
  element.dispatchEvent(
    new CustomEvent(`edafo-${type}`, { detail, bubbles: true, composed: true }),
  );
}

function missingAttribute<Props extends object>(
  { attributes }: ElementDefinition<Props>,
  props: Props,
): string | undefined {
  const entries = Object.entries(attributes) as [keyof Props & string, AttributeDefinition][];
  return entries.find(([name, { required }]) => required && !props[name])?.[0];
}

/** What an element renders: its widget, connected as its properties, provider and attributes say. */
export function ElementRoot<Props extends object>(props: ElementRootProps<Props>): ReactElement {
  const { definition, container, widgetProps, apiBase, tokenUrl, fetchToken } = props;
  const { host } = container;
  const provider = providerOf(host);
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    provider?.addEventListener(PROVIDER_CHANGE, rerender);
    rerender();
    return () => provider?.removeEventListener(PROVIDER_CHANGE, rerender);
  }, [provider]);

  const own = useMemo(
    () => connectionFrom({ apiBase, tokenUrl, fetchToken }),
    [apiBase, tokenUrl, fetchToken],
  );
  const navigation = useMemo((): Navigation => {
    const go = (intent: Intent): void => dispatch(host, 'navigate', intent);
    return { go, back: go };
  }, [host]);

  const announced = useRef(false);
  function onEvent({ type, ...detail }: WidgetEvent): void {
    if (type === 'ready' && announced.current) return;
    announced.current ||= type === 'ready';
    dispatch(host, type, detail);
  }

  const theme = props.theme ?? provider?.getAttribute('theme');
  const look = {
    styleRoot: container,
    language: pickLanguage(
      props.lang,
      host.closest('[lang]')?.getAttribute('lang'),
      ...navigator.languages,
    ),
    theme: THEMES.find((known) => known === theme) ?? 'light',
  };
  const connection = props.connection ?? provider?.connection ?? own;
  const missing = missingAttribute(definition, widgetProps);
  if (!connection || missing) {
    const fix = missing
      ? `the attribute ${attributeName(missing)}`
      : 'the attribute token-url or the property fetchToken';
    return (
      <Root {...look}>
        <Misconfigured message={`<${definition.tag}> needs ${fix}.`} onEvent={onEvent} />
      </Root>
    );
  }
  return (
    <EdafoProvider {...look} connection={connection} navigation={navigation} onEvent={onEvent}>
      <definition.component {...widgetProps} />
    </EdafoProvider>
  );
}
