import { Suspense, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Language } from '../domain/language';
import type { UnitSystem } from '../domain/units';
import { common } from '../i18n/common';
import { failures } from '../i18n/failures';
import { DialogLayerContext } from './dialog-layer';
import { LanguageContext, UnitsContext, useFormat, useLoadedLanguage } from './language';
import { StyleRootContext, useStyles, type StyleRoot } from './styles';
import kit from './styles/kit.css?inline';
import { Toasts } from './toasts';

export const THEMES = ['light', 'dark', 'auto'] as const;
type Theme = (typeof THEMES)[number];

export interface RootProps {
  language: Language;
  units?: UnitSystem;
  theme: Theme;
  /** Where styles are adopted: the document, unless this is inside a shadow root. */
  styleRoot?: StyleRoot;
  children: ReactNode;
}

function Frame({ language, theme, children }: Omit<RootProps, 'styleRoot'>): ReactElement {
  useStyles(kit);
  const format = useFormat();
  const [dialogLayer, setDialogLayer] = useState<HTMLElement | null>(null);
  // Nearly every screen needs these, so they load together rather than one after another.
  for (const catalogue of [common, failures]) void catalogue.load(language);
  // A page's first formatter is slow to make. The timer lets the first calls go out before that.
  useEffect(() => {
    const timer = setTimeout(() => format.number(0));
    return () => clearTimeout(timer);
  }, [format]);
  return (
    <div className="edafo" data-theme={theme} lang={language} part="root">
      <DialogLayerContext.Provider value={dialogLayer}>
        <Suspense>
          <Toasts>{children}</Toasts>
        </Suspense>
      </DialogLayerContext.Provider>
      <div ref={setDialogLayer} />
    </div>
  );
}

/** What every screen stands in: tokens, language and a place for toasts. */
export function Root({ styleRoot, language, units = 'metric', ...frame }: RootProps): ReactElement {
  const shown = useLoadedLanguage(language);
  return (
    <StyleRootContext.Provider value={styleRoot ?? null}>
      <LanguageContext.Provider value={shown}>
        <UnitsContext.Provider value={units}>
          <Frame {...frame} language={shown} />
        </UnitsContext.Provider>
      </LanguageContext.Provider>
    </StyleRootContext.Provider>
  );
}
