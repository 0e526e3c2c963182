import r2wc from '@r2wc/react-to-web-component';
import type { ReactElement } from 'react';
import { attributeName, propName } from './definition';
import { ElementRoot } from './element-root';
import { isTooOld } from './is-too-old';
import { registerProvider } from './provider-element';
import {
  adoptEarlyProperties,
  selectionOf,
  SETTING_ATTRIBUTES,
  SETTING_PROPERTIES,
  type ElementSettings,
} from './settings';
import type { PublicWidget } from './widget';

type Values = ElementSettings & Record<string, unknown> & { container?: HTMLElement };

type AdaptedElement = new () => HTMLElement & {
  connectedCallback(): void;
  disconnectedCallback(): void;
};

/**
 * r2wc, with its traps closed. Props are declared with no type, which makes them plain properties
 * that are never reflected into the DOM or looked up on `window`; attributes are passed on here.
 */
function elementClass(widget: PublicWidget): CustomElementConstructor {
  const { definition } = widget;
  const attributeProps = [...SETTING_ATTRIBUTES, ...Object.keys(definition.attributes)];
  const allProps = [...attributeProps, ...SETTING_PROPERTIES];

  function Adapter({ container, ...values }: Values): ReactElement {
    const shadow = container as unknown as ShadowRoot;
    const selection = selectionOf(definition, values);
    return <ElementRoot widget={widget} selection={selection} own={values} shadow={shadow} />;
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
      widget.preload?.();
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
export function registerElement(widget: PublicWidget): void {
  const { tag } = widget.definition;
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  registerProvider();
  if (isTooOld()) void import('./too-old').then(({ defineTooOld }) => defineTooOld(tag));
  else customElements.define(tag, elementClass(widget));
}
