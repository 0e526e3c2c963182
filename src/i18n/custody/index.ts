import { defineCatalogue } from '../catalogue';
import en from './en';

export const custodyWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
