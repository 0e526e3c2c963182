import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  visit: 'Visita',
  compareWith: 'Comparar con',
  nothing: 'Ninguna otra visita',
  showSurface: 'Estimar entre las muestras',
  notInVisit: 'La visita del {{visit}} no tiene esta prueba con este método a esta profundidad.',
  legend: 'Leyenda',
  place: 'Valor en',
  tapPlace: 'Toca el mapa o elige',
  openBag: 'Ver el resultado de esta bolsa',
  export: 'Exportar mapa',
  estimating: 'Estimando entre las muestras…',
} satisfies Translation<typeof en>;
