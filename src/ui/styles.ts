import { createContext, useContext, useInsertionEffect } from 'react';

export type StyleRoot = Document | ShadowRoot;

export const StyleRootContext = createContext<StyleRoot | null>(null);

/** Each text is parsed once, however many roots adopt it. */
const sheets = new Map<string, CSSStyleSheet>();

/** Adopted sheets work in a shadow root and pass a strict content security policy. */
export function adoptStyles(root: StyleRoot, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  // Safari 16.4 and 16.5 lose the sheets when the list is spread into a new one.
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

/** Gives a component its styles, imported with `?inline`, wherever it is shown. */
export function useStyles(css: string): void {
  const root = useContext(StyleRootContext);
  useInsertionEffect(() => adoptStyles(root ?? document, css), [root, css]);
}
