import { LANGUAGES } from '../../domain/language';
import { choice, text } from './fields';

/** The parameters of every report's signed link: whose scope it has, and how it reads. */
export const reportFields = { viewer: text(100), lang: choice(LANGUAGES), timeZone: text(64) };
