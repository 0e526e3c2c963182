import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  mapFailed: 'No se pudo cargar el mapa.',
  'position.denied':
    'La ubicación está bloqueada. Permítela para este sitio en los ajustes del navegador.',
  'position.unavailable': 'No se encontró tu posición. Intenta de nuevo a cielo abierto.',
  corner: 'Vértice {{number}}',
  'outline.too_few_points': 'Toca por lo menos 3 vértices en el mapa.',
  'outline.no_area': 'Estos vértices no encierran ninguna superficie.',
  'outline.crossed': 'El contorno se cruza en la marca roja. Arrastra un vértice o deshaz.',
  'outline.out_of_range': 'El vértice de la marca roja está fuera de rango.',
  'outline.valid': 'Toca para agregar vértices o arrastra uno para moverlo.',
  undo: 'Deshacer',
  'outline.resting': 'Toca para agregar vértices. Para mover uno, pulsa Ajustar vértices.',
  adjust: 'Ajustar vértices',
  googleFailed: 'Google Maps no está disponible; se muestra el mapa estándar.',
} satisfies Translation<typeof en>;
