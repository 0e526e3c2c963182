import { defineCatalogue } from '../catalogue';
import en from './en';

export const copyWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
