import { defineCatalogue } from '../catalogue';
import en from './en';

export const proposalWords = defineCatalogue(en, {
  es: () => import('./es'),
  pt: () => import('./pt'),
});
