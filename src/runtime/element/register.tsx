import r2wc from '@r2wc/react-to-web-component';
import type { ReactElement } from 'react';
import { attributeName, propName, type ElementDefinition } from './definition';
import { ElementRoot } from './element-root';
import { registerProvider } from './provider-element';
import {
  adoptEarlyProperties,
  SETTING_ATTRIBUTES,
  SETTING_PROPERTIES,
  type ElementSettings,
} from './settings';

type Values = ElementSettings & Record<string, unknown> & { container?: HTMLElement };

type AdaptedElement = new () => HTMLElement & {
  connectedCallback(): void;
  disconnectedCallback(): void;
};

/**
 * r2wc, with its traps closed. Props are declared with no type, which makes them plain properties
 * that are never reflected into the DOM or looked up on `window`; attributes are passed on here.
 */
function elementClass<Props extends object>(
  definition: ElementDefinition<Props>,
): CustomElementConstructor {
  const ownProps = Object.keys(definition.attributes);
  const attributeProps = [...SETTING_ATTRIBUTES, ...ownProps];
  const allProps = [...attributeProps, ...SETTING_PROPERTIES];

  function Adapter({ container, ...values }: Values): ReactElement {
    const widgetProps = Object.fromEntries(ownProps.map((name) => [name, values[name]])) as Props;
    const root = container as unknown as ShadowRoot;
    return (
      <ElementRoot {...values} definition={definition} container={root} widgetProps={widgetProps} />
    );
  }
  const props = Object.fromEntries(allProps.map((name) => [name, undefined]));
  const Base = r2wc(Adapter, { shadow: 'open', props }) as AdaptedElement;

  return class extends Base {
    static observedAttributes = attributeProps.map(attributeName);

    constructor() {
      super();
      // r2wc counts itself as connected from the start, and would render outside the document.
      super.disconnectedCallback();
    }

    attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
      // An early property of the same name is the page's later word, so it is left to win.
      if (!Object.hasOwn(this, propName(attribute)))
        Reflect.set(this, propName(attribute), value || undefined);
    }

    override connectedCallback(): void {
      adoptEarlyProperties(this, allProps);
      super.connectedCallback();
    }

    override disconnectedCallback(): void {
      // A move disconnects and connects at once, and should keep what the user was doing.
      queueMicrotask(() => {
        if (!this.isConnected) super.disconnectedCallback();
      });
    }
  };
}

/** Defines a widget's element and the provider. Doing it twice, or on a server, does nothing. */
export function registerElement<Props extends object>(definition: ElementDefinition<Props>): void {
  if (typeof customElements === 'undefined' || customElements.get(definition.tag)) return;
  registerProvider();
  customElements.define(definition.tag, elementClass(definition));
}
