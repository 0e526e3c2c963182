import { defineCatalogue } from '../catalogue';
import en from './en';

export const failures = defineCatalogue(en, { es: () => import('./es'), pt: () => import('./pt') });
