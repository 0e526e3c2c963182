import type { Translation } from '../catalogue';
import type en from './en';

export default {
  copy: 'Copiar',
  copied: 'Copiado',
  copyYourself: 'O texto está selecionado. Copie-o dali.',
} satisfies Translation<typeof en>;
