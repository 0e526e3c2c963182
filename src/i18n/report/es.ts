import type { Translation } from '../catalogue';
import type en from './en';

export default {
  page: 'Página {{page}} de {{pages}}',
  demo: 'Demostración: todos los datos son ficticios',
} satisfies Translation<typeof en>;
