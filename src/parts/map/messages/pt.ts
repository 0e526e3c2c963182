import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  zoomIn: 'Aproximar',
  zoomOut: 'Afastar',
  mapFailed: 'Não foi possível carregar o mapa.',
  'position.denied':
    'A localização está bloqueada. Permita-a para este site nas configurações do navegador.',
  'position.unavailable': 'Sua posição não foi encontrada. Tente de novo a céu aberto.',
  googleFailed: 'O Google Maps não está disponível; o mapa padrão é exibido.',
} satisfies Translation<typeof en>;
