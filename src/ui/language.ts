import { createContext, useContext } from 'react';
import type { Language } from '../domain/language';
import type { Catalogue, Table, Translate } from '../i18n/catalogue';
import { formatFor, type Format } from '../i18n/format';

export const LanguageContext = createContext<Language>('en');

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

/** The translator of a catalogue. It suspends while a language loads. */
export function useMessages<T extends Table>(catalogue: Catalogue<T>): Translate<T> {
  const language = useLanguage();
  const translate = catalogue.peek(language);
  // Thrown rather than passed to `use`, which preact/compat does not have.
  if (!translate) throw catalogue.load(language);
  return translate;
}

const formats = new Map<Language, Format>();

export function formatOf(language: Language): Format {
  const format = formats.get(language) ?? formatFor(language);
  formats.set(language, format);
  return format;
}

export function useFormat(): Format {
  return formatOf(useLanguage());
}
