import type { Translation } from '../catalogue';
import type en from './en';

export default {
  copy: 'Copiar',
  copied: 'Copiado',
  copyYourself: 'El texto está seleccionado. Cópialo desde ahí.',
} satisfies Translation<typeof en>;
