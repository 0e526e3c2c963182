import { defineCatalogue } from '../catalogue';
import en from './en';

export const mailWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
