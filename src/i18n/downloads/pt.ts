import type { Translation } from '../catalogue';
import type en from './en';

export default {
  busy: 'O servidor está ocupado. Seu arquivo virá assim que houver vaga.',
  ahead: 'Seu arquivo aguarda a vez. À frente dele: {{ahead}}.',
  percent: 'Preparando seu arquivo: {{percent}} %',
  ready: 'Seu arquivo está pronto.',
} satisfies Translation<typeof en>;
