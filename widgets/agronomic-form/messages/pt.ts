import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  landUse: 'Uso do solo',
  cycle: 'Ciclo da cultura',
  crop: 'Cultura',
  variety: 'Variedade',
  startDate: 'Data de plantio',
  endDate: 'Data de colheita',
  growing: 'Como é cultivado',
  irrigation: 'Irrigação',
  'irrigation.drip': 'Gotejamento',
  'irrigation.pivot': 'Pivô',
  'irrigation.wheeled': 'Inundação',
  'irrigation.microspray': 'Microaspersão',
  'irrigation.without irrigation': 'Sem irrigação',
  shade: 'Tipo de cobertura',
  'shade.Open field': 'Campo aberto',
  'shade.Shade cloth': 'Sombrite',
  'shade.Macrotunnel': 'Macrotúnel',
  'shade.Greenhouse': 'Estufa',
  propagation: 'Propagação',
  'propagation.graft': 'Enxertia',
  'propagation.frank': 'Pé-franco',
  saved: 'Manejo agronômico salvo',
} satisfies Translation<typeof en>;
