import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  newArea: 'Nueva área',
  created: 'Área creada',
  pointOnly: 'Guardar como punto',
  pointHint: 'Sin contorno, representa un círculo de 100 m.',
  editOld: 'Editar su contorno',
  discardTitle: '¿Descartar este dibujo?',
  discard: 'Descartar',
  keepDrawing: 'Seguir dibujando',
  redrawn: 'Área redibujada',
  walk: 'Caminar el contorno',
  redraw: 'Redibujar',
  rings: 'Partes y huecos',
  part: 'Parte {{number}}',
  hole: 'Hueco {{number}}',
  new: 'Nuevo',
  addRing: 'Agregar una parte o un hueco',
  dropTitle: '¿Quitar puntos planeados?',
  drop: 'Redibujar y quitar',
  earlier: 'Contornos anteriores',
  noneEarlier: 'Esta área no tiene contornos anteriores.',
  replaced: 'Reemplazado el {{date}} por {{name}}',
  fromFile: 'Como en su archivo importado',
  restore: 'Restaurar',
  restored: 'Contorno restaurado',
  hasParts:
    'Sus {{count}} partes y sus resultados se quedan donde están. Divídela de nuevo para ajustarlas al nuevo contorno.',
} satisfies Translation<typeof en>;
