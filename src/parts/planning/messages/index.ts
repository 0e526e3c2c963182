import { defineCatalogue } from '../../../i18n/catalogue';
import en from './en';

export const planningWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
