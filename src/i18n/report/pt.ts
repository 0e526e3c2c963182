import type { Translation } from '../catalogue';
import type en from './en';

export default {
  resultOf: 'Da amostra de {{date}}.',
  oldResult: 'É de {{date}}, por isso o campo pode ter mudado.',
  noResults: 'Esta área ainda não tem resultados.',
  latest: 'Último',
  earlier: 'Anteriores',
  crops: 'Histórico de culturas',
  applications: 'Aplicações',
  page: 'Página {{page}} de {{pages}}',
  unprintable: '\ufffd substitui caracteres que este PDF não consegue imprimir. O app os mostra.',
  demo: 'Demonstração: todos os dados são fictícios',
} satisfies Translation<typeof en>;
