import { plural } from '../plural';
import type { Translation } from '../catalogue';
import type en from './en';

export default {
  points: 'Pontos de amostragem',
  pointCount: plural('pt', '{{count}} ponto', '{{count}} pontos'),
  map: 'Mapa dos pontos de amostragem',
  point: 'Ponto {{number}}',
  photoOf: 'Foto do ponto {{number}}',
  symptoms: 'Sintomas',

  date: 'Data da amostragem',
  analysis: 'Tipo de análise',
  'analysisHint.INITIAL': 'Medição e depois avaliação dos microrganismos nativos.',
  'analysisHint.MONITORING': 'Apenas medição, para acompanhar a evolução.',
  package: 'Pacote',
  noPackage: 'Não se aplica',
  goesTo: 'Vai para {{laboratory}}.',
  otherCrop: 'Não foi feito para esta cultura ({{crop}}).',
  material: 'Tipo de amostra',
  plantPart: 'Parte da planta',
  stage: 'Estádio fenológico',
  sickPlot: 'A área está doente',
  description: 'Descrição',
  crop: 'Cultura',
  composition: 'Composição',
  brandName: 'Marca',
  activeIngredient: 'Ingrediente ativo',
  usedFor: 'Uso',
  notPlanned: 'O projeto {{code}} não precisa mais desta amostra.',
  areaArchived: 'A área foi arquivada.',
  poorPosition: 'Posição imprecisa',
  bagUndone: 'A leitura foi desfeita',
  takenByParts: 'Em vez disso, a área foi amostrada por partes',
  'depth.metric': 'Profundidade em cm',
  'depth.us': 'Profundidade em polegadas',
  depth: 'Profundidade',
} satisfies Translation<typeof en>;
