import { defineCatalogue } from '../../../../src/i18n/catalogue';
import en from './en';

export const messages = defineCatalogue(en, { es: () => import('./es'), pt: () => import('./pt') });
