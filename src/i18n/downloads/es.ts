import type { Translation } from '../catalogue';
import type en from './en';

export default {
  busy: 'El servidor está ocupado. Tu archivo llegará en cuanto haya lugar.',
  ahead: 'Tu archivo espera su turno. Antes que él: {{ahead}}.',
  percent: 'Preparando tu archivo: {{percent}} %',
  ready: 'Tu archivo está listo.',
} satisfies Translation<typeof en>;
