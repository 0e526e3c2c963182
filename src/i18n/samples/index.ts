import { defineCatalogue } from '../catalogue';
import en from './en';

export const sampleWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
