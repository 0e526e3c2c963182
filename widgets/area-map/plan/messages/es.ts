import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Puntos de muestreo: {{name}}',
  map: 'Mapa de los puntos planeados',
  pattern: 'Patrón',
  zigzag: 'Zigzag',
  grid: 'Cuadrícula',
  random: 'Al azar',
  count: 'Puntos',
  countRange: 'De 1 a {{max}}',
  shuffle: 'Sortear de nuevo',
  asLast: 'Como en la última muestra',
  point: 'Punto {{number}}',
  points: plural('es', '{{count}} punto.', '{{count}} puntos.'),
  hint: 'Toca para agregar uno, o arrástralo para moverlo.',
  remove: 'Quitar el punto elegido',
  strays: plural(
    'es',
    '{{count}} punto está fuera del área. Muévelo o quítalo.',
    '{{count}} puntos están fuera del área. Muévelos o quítalos.',
  ),
  tapInside: 'Toca dentro del área.',
  tooMany: 'Un plan puede tener como máximo {{max}} puntos.',
  noRoom: 'Esta área es demasiado pequeña para un patrón. Marca sus puntos a mano.',
  narrow:
    'El área es pequeña o angosta, así que los puntos quedan a solo {{metres}} m de las orillas.',
  large:
    'Una muestra representa bien hasta {{size}} de terreno uniforme. Considera dividir esta área.',
  saveDraft: 'Guardar borrador',
  use: 'Usar este plan',
  saved: 'Plan guardado',
  draftSaved: 'Plan guardado como borrador',
  discardTitle: '¿Descartar los cambios de este plan?',
} satisfies Translation<typeof en>;
