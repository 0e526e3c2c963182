import type { GuardedConnection } from '../../client/guarded-connection';
import { attributeName } from './definition';
import {
  adoptEarlyProperties,
  connectionFrom,
  SETTING_ATTRIBUTES,
  SETTING_PROPERTIES,
  tokenSourceOf,
  type ElementSettings,
} from './settings';

const PROVIDER_TAG = 'edafo-provider';
/** Sent by a provider, without bubbling, when what it provides has changed. */
export const PROVIDER_CHANGE = 'edafo-provider-change';

/** `lang` is reflected by every element already. */
const REFLECTED = SETTING_ATTRIBUTES.filter((name) => name !== 'lang');

export interface ProviderElement extends HTMLElement {
  /** Absent until the element is upgraded. */
  connection?: GuardedConnection;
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

    // Not `#` names, which the build would rewrite at length for older browsers.
    private given: Pick<ElementSettings, 'connection' | 'fetchToken'> = {};
    private made: GuardedConnection | undefined;

    /** One connection for all the elements inside, so they share a token and hear of each other's writes. */
    get connection(): GuardedConnection | undefined {
      this.made ??= connectionFrom(this.settings());
      return this.given.connection ?? this.made;
    }

    set connection(connection: GuardedConnection | undefined) {
      this.given.connection = connection;
      this.announce();
    }

    get fetchToken(): ElementSettings['fetchToken'] {
      return this.given.fetchToken;
    }

    set fetchToken(fetchToken: ElementSettings['fetchToken']) {
      const isNew = fetchToken !== this.given.fetchToken;
      this.given.fetchToken = fetchToken;
      if (isNew) this.takeTokenSource();
      this.announce();
    }

    connectedCallback(): void {
      adoptEarlyProperties(this, [...SETTING_PROPERTIES, ...REFLECTED]);
      this.announce();
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null): void {
      if (value === old) return;
      if (name === 'api-base') this.made = undefined;
      if (name === 'token-url') this.takeTokenSource();
      this.announce();
    }

    private settings(): ElementSettings {
      return {
        apiBase: this.getAttribute('api-base') || undefined,
        tokenUrl: this.getAttribute('token-url') || undefined,
        fetchToken: this.given.fetchToken,
      };
    }

    /** The connection stays, and finds out whether the new source speaks for the same visitor. */
    private takeTokenSource(): void {
      const source = tokenSourceOf(this.settings());
      if (source) this.made?.setFetchToken(source);
      else this.made = undefined;
    }

    private announce(): void {
      this.dispatchEvent(new Event(PROVIDER_CHANGE));
    }
  };
}

export function registerProvider(): void {
  if (typeof customElements === 'undefined' || customElements.get(PROVIDER_TAG)) return;
  const Provider = providerClass();
  for (const name of REFLECTED) {
    const attribute = attributeName(name);
    Object.defineProperty(Provider.prototype, name, {
      get(this: HTMLElement) {
        return this.getAttribute(attribute) ?? undefined;
      },
      set(this: HTMLElement, value?: string) {
        if (value) this.setAttribute(attribute, value);
        else this.removeAttribute(attribute);
      },
    });
  }
  customElements.define(PROVIDER_TAG, Provider);
}
