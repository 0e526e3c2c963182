import { defineCatalogue } from '../catalogue';
import en from './en';

export const resultWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
