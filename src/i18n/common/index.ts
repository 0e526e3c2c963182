import { defineCatalogue } from '../catalogue';
import en from './en';

export const common = defineCatalogue(en, { es: () => import('./es'), pt: () => import('./pt') });
