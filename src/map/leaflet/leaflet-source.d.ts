/** Leaflet's own source modules. Its bundle cannot be tree-shaken, and is two thirds as large again. */
declare module 'leaflet/src/*' {
  import { Control } from 'leaflet';

  export * from 'leaflet';
  export const Scale: typeof Control.Scale;
}
