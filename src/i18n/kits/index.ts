import { defineCatalogue } from '../catalogue';
import en from './en';

export const kitWords = defineCatalogue(en, { es: () => import('./es'), pt: () => import('./pt') });
