import { defineCatalogue } from '../catalogue';
import en from './en';

export const vocabulary = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
