import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  visit: 'Visita',
  compareWith: 'Comparar com',
  nothing: 'Nenhuma outra visita',
  showSurface: 'Estimar entre as amostras',
  notInVisit: 'A visita de {{visit}} não tem este teste por este método nesta profundidade.',
  legend: 'Legenda',
  place: 'Valor em',
  tapPlace: 'Toque no mapa ou escolha',
  openBag: 'Ver o resultado deste saco',
  export: 'Exportar mapa',
  estimating: 'Estimando entre as amostras…',
} satisfies Translation<typeof en>;
