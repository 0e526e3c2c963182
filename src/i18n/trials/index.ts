import { defineCatalogue } from '../catalogue';
import en from './en';

export const trialWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
