import { defineCatalogue } from '../catalogue';
import en from './en';

export const cycleWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
