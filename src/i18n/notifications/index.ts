import { defineCatalogue } from '../catalogue';
import en from './en';

export const notificationWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
