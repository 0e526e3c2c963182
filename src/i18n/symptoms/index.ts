import { defineCatalogue } from '../catalogue';
import en from './en';

export const symptomWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
