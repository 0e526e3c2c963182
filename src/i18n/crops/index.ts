import { defineCatalogue } from '../catalogue';
import en from './en';

export const crops = defineCatalogue(en, { es: () => import('./es'), pt: () => import('./pt') });
