import { defineCatalogue } from '../catalogue';
import en from './en';

export const fieldMapWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
