import { defineCatalogue } from '../catalogue';
import en from './en';

export const addressWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
