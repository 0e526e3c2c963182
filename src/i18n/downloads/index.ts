import { defineCatalogue } from '../catalogue';
import en from './en';

export const downloadWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
