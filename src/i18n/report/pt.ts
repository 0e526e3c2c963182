import type { Translation } from '../catalogue';
import type en from './en';

export default {
  page: 'Página {{page}} de {{pages}}',
  demo: 'Demonstração: todos os dados são fictícios',
} satisfies Translation<typeof en>;
