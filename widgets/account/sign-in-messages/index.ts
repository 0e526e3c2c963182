import { defineCatalogue } from '../../../src/i18n/catalogue';
import en from './en';

/** Apart from the other account screens' texts, because the sign-in screen loads first. */
export const messages = defineCatalogue(en, { es: () => import('./es'), pt: () => import('./pt') });
