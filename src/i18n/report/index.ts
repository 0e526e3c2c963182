import { defineCatalogue } from '../catalogue';
import en from './en';

export const reportWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
