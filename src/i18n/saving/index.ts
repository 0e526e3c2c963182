import { defineCatalogue } from '../catalogue';
import en from './en';

export const savingWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
