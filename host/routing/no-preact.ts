/**
 * Stands in for preact in the app's build. Only preact-router's matcher is used, but its module
 * touches these names as it loads, which would put all of preact on the sign-in screen.
 */
function unused(): void {}

export {
  unused as cloneElement,
  unused as Component,
  unused as createContext,
  unused as h,
  unused as toChildArray,
  unused as useContext,
  unused as useEffect,
  unused as useState,
};
