import { pickLanguage, type Language } from '../../domain/language';

const TEXTS: Record<Language, string> = {
  en: 'This browser is too old to show this. It needs iOS 16.4, Safari 16.4, Chrome 111 or Firefox 121, or later.',
  es: 'Este navegador es demasiado antiguo para mostrar esto. Se necesita iOS 16.4, Safari 16.4, Chrome 111 o Firefox 121, o posterior.',
  pt: 'Este navegador é antigo demais para mostrar isto. É preciso ter iOS 16.4, Safari 16.4, Chrome 111 ou Firefox 121, ou mais recente.',
};

/** Shows a plain sentence in place of a widget. Returns the detail of the error event. */
export function sayTooOld(shadow: ShadowRoot, lang?: string): { code: string; message: string } {
  const notice = document.createElement('p');
  const pageLanguage = shadow.host.closest('[lang]')?.getAttribute('lang');
  const language = pickLanguage(lang, pageLanguage, ...navigator.languages);
  Object.assign(notice, { lang: language, textContent: TEXTS[language] });
  shadow.replaceChildren(notice);
  return { code: 'old_browser', message: TEXTS[language] };
}

/** Stands in for a widget's element. */
export function defineTooOld(tag: string): void {
  if (customElements.get(tag)) return;
  customElements.define(
    tag,
    class extends HTMLElement {
      connectedCallback(): void {
        const detail = sayTooOld(this.shadowRoot ?? this.attachShadow({ mode: 'open' }));
        this.dispatchEvent(
          new CustomEvent('edafo-error', { detail, bubbles: true, composed: true }),
        );
      }
    },
  );
}
