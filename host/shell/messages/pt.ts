import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  unsent: plural('pt', '{{count}} item não enviado', '{{count}} itens não enviados'),
  refused: plural('pt', '{{count}} recusado', '{{count}} recusados'),
  unsentStays: plural(
    'pt',
    '{{count}} item não enviado fica neste aparelho e é enviado quando você entrar aqui de novo.',
    '{{count}} itens não enviados ficam neste aparelho e são enviados quando você entrar aqui de novo.',
  ),
  signOutTitle: 'Sair agora?',
  signOutAnyway: 'Sair mesmo assim',
  signOutOffline: 'Você não poderá entrar de novo nem trabalhar em campo até ter conexão.',
  weakSignal: 'Sinal fraco: usando o que está salvo aqui',
  portal: 'Esta rede pede que abra antes a página de acesso',
  serverDown: 'O servidor não responde: usando o que está salvo aqui',
  offline: 'Sem conexão com a internet',
  expiredTitle: 'Sessão expirada',
  expiredText: 'Por favor, entre novamente.',
  signOut: 'Sair',
} satisfies Translation<typeof en>;
