import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  zoomIn: 'Aproximar',
  zoomOut: 'Afastar',
  mapFailed: 'Não foi possível carregar o mapa.',
  'position.denied':
    'A localização está bloqueada. Permita-a para este site nas configurações do navegador.',
  'position.unavailable': 'Sua posição não foi encontrada. Tente de novo a céu aberto.',
  corner: 'Vértice {{number}}',
  'outline.too_few_points': 'Toque em pelo menos 3 vértices no mapa.',
  'outline.no_area': 'Estes vértices não cercam nenhuma área.',
  'outline.crossed': 'O contorno se cruza na marca vermelha. Arraste um vértice ou desfaça.',
  'outline.out_of_range': 'O vértice da marca vermelha está fora do limite.',
  'outline.valid': 'Toque para adicionar vértices ou arraste um para movê-lo.',
  undo: 'Desfazer',
  'outline.resting': 'Toque para adicionar vértices. Para mover um, toque em Ajustar vértices.',
  adjust: 'Ajustar vértices',
  googleFailed: 'O Google Maps não está disponível; o mapa padrão é exibido.',
} satisfies Translation<typeof en>;
