import { defineCatalogue } from '../catalogue';
import en from './en';

export const attentionWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
