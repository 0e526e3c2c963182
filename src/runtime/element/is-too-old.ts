/** Each of these came last to one engine: to Safari in 16.4, Firefox in 121 and Chrome in 111. */
export function isTooOld(): boolean {
  return !(
    'adoptedStyleSheets' in document &&
    CSS.supports('selector(:has(a)) and (color:color-mix(in srgb,red,red))')
  );
}
