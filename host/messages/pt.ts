import type { Translation } from '../../src/i18n/catalogue';
import type en from './en';

export default {
  'title.signIn': 'Entrar',
  'title.clients': 'Clientes',
  'title.territory': 'Território',
  'title.cropCycle': 'Manejo agronômico',
  'title.sampling': 'Coletar amostra',
  'title.results': 'Resultados',
  'title.laboratory': 'Laboratório',
  'title.worksheet': 'Folha de trabalho',
  'title.notFound': 'Página não encontrada',
  notFoundText: 'O endereço está errado ou esta página não está disponível para o seu perfil.',
  home: 'Ir para o início',
  menu: 'Menu',
  language: 'Idioma',
  signOut: 'Sair',
  demo: 'Demo',
  demoNote: 'Demonstração: todos os dados são fictícios.',
  leaveTitle: 'Sair sem salvar?',
  leaveText: 'Suas alterações nesta tela serão perdidas.',
  leave: 'Descartar alterações',
  stay: 'Continuar editando',
  tagline: 'Do campo a um resultado para decidir.',
} satisfies Translation<typeof en>;
