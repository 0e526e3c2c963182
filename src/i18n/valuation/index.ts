import { defineCatalogue } from '../catalogue';
import en from './en';

export const valuationWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
