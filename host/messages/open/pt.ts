import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  'title.signIn': 'Entrar',
  'title.setPassword': 'Nova senha',
  'title.sharedArea': 'Perfil da área',
  tagline: 'Do campo a um resultado para decidir.',
  language: 'Idioma',
  installed: 'Você já está usando o app instalado.',
  installSteps:
    'Abra o menu do navegador e escolha “Instalar app” ou “Adicionar à tela inicial”. No iPhone, fica no menu Compartilhar.',
  getApp: 'Baixar app de amostragem',
  updateReady: 'Há uma nova versão.',
  later: 'Depois',
  update: 'Atualizar',
  'title.sharedReport': 'Laudo de laboratório',
} satisfies Translation<typeof en>;
