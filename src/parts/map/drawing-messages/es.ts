import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  corner: 'Vértice {{number}}',
  too_few_points: 'Toca por lo menos 3 vértices en el mapa.',
  no_area: 'Estos vértices no encierran ninguna superficie.',
  crossed: 'El contorno se cruza en la marca roja. Arrastra un vértice o deshaz.',
  out_of_range: 'El vértice de la marca roja está fuera de rango.',
  valid: 'Toca para agregar vértices o arrastra uno para moverlo.',
  resting: 'Toca para agregar vértices. Para mover uno, pulsa Ajustar vértices.',
  undo: 'Deshacer',
  adjust: 'Ajustar vértices',
  too_large: 'Este contorno es demasiado grande o tiene demasiados vértices.',
  editing: 'Arrastra un vértice, tócalo para elegirlo o toca un lado para agregar otro.',
  newRing: 'Toca sus vértices: dentro del área para un hueco, o fuera para otra parte.',
  zoomIn: 'Acerca el mapa para ver los vértices y moverlos.',
  removeCorner: 'Quitar el vértice elegido',
} satisfies Translation<typeof en>;
