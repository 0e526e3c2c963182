import { createContext, useContext, useEffect, useState } from 'react';
import type { Language } from '../domain/language';
import type { UnitSystem } from '../domain/units';
import type { Catalogue, Table, Translate } from '../i18n/catalogue';
import { formatFor, type Format } from '../i18n/format';

export const LanguageContext = createContext<Language>('en');

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

export const UnitsContext = createContext<UnitSystem>('metric');

export function useUnits(): UnitSystem {
  return useContext(UnitsContext);
}

const inUse = new Set<Pick<Catalogue, 'peek' | 'load'>>();

/**
 * The language to show: the old one, until every catalogue in use has the new one. A screen that
 * suspended instead would lose its state under Preact.
 */
export function useLoadedLanguage(wanted: Language): Language {
  const [shown, setShown] = useState(wanted);
  useEffect(() => {
    if (wanted === shown) return;
    let isWanted = true;
    function showOnceLoaded(): void {
      const missing = [...inUse].filter((catalogue) => !catalogue.peek(wanted));
      if (!isWanted) return;
      if (missing.length === 0) setShown(wanted);
      else void Promise.all(missing.map(({ load }) => load(wanted))).then(showOnceLoaded);
    }
    showOnceLoaded();
    return () => void (isWanted = false);
  }, [wanted, shown]);
  return shown;
}

/** The translator of a catalogue. It suspends while a language loads. */
export function useMessages<T extends Table>(catalogue: Catalogue<T>): Translate<T> {
  const language = useLanguage();
  inUse.add(catalogue);
  const translate = catalogue.peek(language);
  // Thrown rather than passed to `use`, which preact/compat does not have.
  if (!translate) throw catalogue.load(language);
  return translate;
}

const formats = new Map<string, Format>();

function formatOf(language: Language, units: UnitSystem): Format {
  const format = formats.get(language + units) ?? formatFor(language, undefined, units);
  formats.set(language + units, format);
  return format;
}

export function useFormat(): Format {
  return formatOf(useLanguage(), useUnits());
}
