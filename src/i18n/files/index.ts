import { defineCatalogue } from '../catalogue';
import en from './en';

export const fileWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
