import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  signIn: 'Iniciar sesión',
  email: 'Correo electrónico',
  password: 'Contraseña',
  demoTitle: 'Demostración con datos ficticios. Pruébala como:',
  forgot: '¿Olvidaste tu contraseña?',
  'demo.sampler': 'Muestreador',
  'demo.lab': 'Responsable de laboratorio',
  'demo.owner': 'Administrador del rancho',
} satisfies Translation<typeof en>;
