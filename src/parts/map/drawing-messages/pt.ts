import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  corner: 'Vértice {{number}}',
  too_few_points: 'Toque em pelo menos 3 vértices no mapa.',
  no_area: 'Estes vértices não cercam nenhuma área.',
  crossed: 'O contorno se cruza na marca vermelha. Arraste um vértice ou desfaça.',
  out_of_range: 'O vértice da marca vermelha está fora do limite.',
  valid: 'Toque para adicionar vértices ou arraste um para movê-lo.',
  resting: 'Toque para adicionar vértices. Para mover um, toque em Ajustar vértices.',
  undo: 'Desfazer',
  adjust: 'Ajustar vértices',
  too_large: 'Este contorno é grande demais ou tem vértices demais.',
  editing:
    'Arraste um vértice, toque nele para escolhê-lo ou toque em um lado para adicionar outro.',
  newRing: 'Toque nos vértices: dentro da área para um buraco, ou fora dela para outra parte.',
  zoomIn: 'Aproxime o mapa para ver os vértices e movê-los.',
  removeCorner: 'Remover o vértice escolhido',
} satisfies Translation<typeof en>;
