import { defineCatalogue } from '../../../src/i18n/catalogue';
import en from './en';

/** What shows before a sign-in, apart from the rest so that the first screen stays small. */
export const messages = defineCatalogue(en, { es: () => import('./es'), pt: () => import('./pt') });
