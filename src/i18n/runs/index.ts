import { defineCatalogue } from '../catalogue';
import en from './en';

export const runWords = defineCatalogue(en, { es: () => import('./es'), pt: () => import('./pt') });
