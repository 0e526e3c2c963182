import type { Translation } from '../catalogue';
import type en from './en';

export default {
  resultOf: 'De la muestra del {{date}}.',
  oldResult: 'Es del {{date}}, así que el campo puede haber cambiado.',
  noResults: 'Esta área aún no tiene resultados.',
  latest: 'Último',
  earlier: 'Anteriores',
  crops: 'Historial de cultivos',
  applications: 'Aplicaciones',
  page: 'Página {{page}} de {{pages}}',
  unprintable: '\ufffd sustituye a caracteres que este PDF no puede imprimir. La app los muestra.',
  demo: 'Demostración: todos los datos son ficticios',
} satisfies Translation<typeof en>;
