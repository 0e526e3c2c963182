import type { Connection } from '../../client/connection';
import { attributeName } from './definition';
import {
  adoptEarlyProperties,
  connectionFrom,
  SETTING_ATTRIBUTES,
  SETTING_PROPERTIES,
  type ElementSettings,
} from './settings';

export const PROVIDER_TAG = 'edafo-provider';
/** Sent by a provider, without bubbling, when what it provides has changed. */
export const PROVIDER_CHANGE = 'edafo-provider-change';

export interface ProviderElement extends HTMLElement {
  /** Absent until the element is upgraded. */
  connection?: Connection;
}

/** The nearest provider above an element, looking out of shadow roots too. */
export function providerOf(element: Element): ProviderElement | null {
  const root = element.getRootNode();
  return (
    element.closest<ProviderElement>(PROVIDER_TAG) ??
    (root instanceof ShadowRoot ? providerOf(root.host) : null)
  );
}

function providerClass(): CustomElementConstructor {
  return class extends HTMLElement {
    static observedAttributes = SETTING_ATTRIBUTES.map(attributeName);

    #given: Pick<ElementSettings, 'connection' | 'fetchToken'> = {};
    #made: Connection | undefined;

    /** One connection for all the elements inside, so they share a token and hear of each other's writes. */
    get connection(): Connection | undefined {
      this.#made ??= connectionFrom({
        apiBase: this.getAttribute('api-base') || undefined,
        tokenUrl: this.getAttribute('token-url') || undefined,
        fetchToken: this.#given.fetchToken,
      });
      return this.#given.connection ?? this.#made;
    }

    set connection(connection: Connection | undefined) {
      this.#given.connection = connection;
      this.#announce();
    }

    get fetchToken(): ElementSettings['fetchToken'] {
      return this.#given.fetchToken;
    }

    set fetchToken(fetchToken: ElementSettings['fetchToken']) {
      this.#given.fetchToken = fetchToken;
      this.#made = undefined;
      this.#announce();
    }

    connectedCallback(): void {
      adoptEarlyProperties(this, SETTING_PROPERTIES);
      this.#announce();
    }

    attributeChangedCallback(name: string): void {
      if (name === 'api-base' || name === 'token-url') this.#made = undefined;
      this.#announce();
    }

    #announce(): void {
      this.dispatchEvent(new Event(PROVIDER_CHANGE));
    }
  };
}

export function registerProvider(): void {
  if (typeof customElements === 'undefined' || customElements.get(PROVIDER_TAG)) return;
  customElements.define(PROVIDER_TAG, providerClass());
}
