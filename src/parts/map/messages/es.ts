import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  mapFailed: 'No se pudo cargar el mapa.',
  'position.denied':
    'La ubicación está bloqueada. Permítela para este sitio en los ajustes del navegador.',
  'position.unavailable': 'No se encontró tu posición. Intenta de nuevo a cielo abierto.',
  googleFailed: 'Google Maps no está disponible; se muestra el mapa estándar.',
} satisfies Translation<typeof en>;
