import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  signIn: 'Iniciar sesión',
  email: 'Correo electrónico',
  password: 'Contraseña',
  demoTitle: 'Demostración con datos ficticios. Pruébala como:',
} satisfies Translation<typeof en>;
