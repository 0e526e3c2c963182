import { defineCatalogue } from '../catalogue';
import en from './en';

/** The names of the built-in tests, methods, texture classes and diseases. */
export const testWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
