import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  signIn: 'Entrar',
  email: 'E-mail',
  password: 'Senha',
  demoTitle: 'Demonstração com dados fictícios. Experimente como:',
  forgot: 'Esqueceu sua senha?',
  'demo.sampler': 'Amostrador',
  'demo.lab': 'Responsável pelo laboratório',
  'demo.owner': 'Administrador da fazenda',
} satisfies Translation<typeof en>;
