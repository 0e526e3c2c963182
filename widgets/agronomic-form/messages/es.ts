import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  landUse: 'Uso de suelo',
  cycle: 'Ciclo de cultivo',
  crop: 'Cultivo',
  variety: 'Variedad',
  startDate: 'Fecha de siembra',
  endDate: 'Fecha de cosecha',
  growing: 'Cómo se cultiva',
  irrigation: 'Riego',
  'irrigation.drip': 'Goteo',
  'irrigation.pivot': 'Pivote',
  'irrigation.wheeled': 'Rodado',
  'irrigation.microspray': 'Microaspersión',
  'irrigation.without irrigation': 'Sin riego',
  shade: 'Tipo de sombra',
  'shade.Open field': 'Campo abierto',
  'shade.Shade cloth': 'Malla sombra',
  'shade.Macrotunnel': 'Macrotúnel',
  'shade.Greenhouse': 'Invernadero',
  propagation: 'Propagación',
  'propagation.graft': 'Injerto',
  'propagation.frank': 'Franco',
  saved: 'Manejo agronómico guardado',
} satisfies Translation<typeof en>;
