import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  map: 'Mapa de áreas',
  areas: plural('es', '{{count}} área', '{{count}} áreas'),
  none: 'Aún no hay áreas',
  addArea: 'Agregar área',
  newArea: 'Nueva área',
  areaName: 'Nombre del área',
  created: 'Área creada',
  locate: 'Ir a mi posición',
  crop: 'Cultivo',
  duration: 'Duración del cultivo',
  takeSample: 'Tomar muestra',
  management: 'Manejo',
  qrRegistered: 'QR registrado',
  qrInvalid: 'QR inválido',

  areaList: 'Lista de áreas',
  search: 'Buscar',
  'shelf.active': 'En uso',
  'shelf.archived': 'Archivadas',
  noneArchived: 'No hay áreas archivadas',
  openMap: 'Abrir el mapa',
  drawFirst: 'Busca un campo en el mapa y toca sus vértices.',
  waitForAreas: 'Las dibuja el administrador o el asesor de tu rancho.',
  legend: 'Colores del mapa',
  directions: 'Cómo llegar en una app de mapas',
  targets: plural('es', '{{count}} punto de muestreo', '{{count}} puntos de muestreo'),
  issueArea: 'Mayor problema',
  'record.samples': 'Muestras',
  'record.analyses': 'Resultados',
  'record.logbook': 'Bitácora',
  'record.area-profile': 'Perfil',

  pointOnly: 'Guardar como punto',
  pointHint: 'Sin contorno, representa un círculo de 100 m.',
  editOld: 'Editar su contorno',
  discardTitle: '¿Descartar este dibujo?',
  discard: 'Descartar',
  keepDrawing: 'Seguir dibujando',

  rename: 'Renombrar',
  renamed: 'Área renombrada',
  redraw: 'Redibujar',
  redrawn: 'Área redibujada',
  deleteArea: 'Eliminar área',
  deleteTitle: '¿Eliminar {{name}}?',
  deleteText:
    'Su contorno y sus ciclos de cultivo se perderán para siempre. Sus registros de bitácora se conservan en el rancho.',
  deleted: 'Área eliminada',
  inUse:
    'No se puede eliminar un área que se usa en una propuesta de tratamiento o en un proyecto.',
  archive: 'Archivar',
  archiveTitle: '¿Archivar {{name}}?',
  archiveText:
    'Un área archivada sale del mapa y conserva todos sus registros. Se puede restaurar desde la lista de áreas.',
  archived: 'Área archivada',
  archivedBadge: 'Archivada',
  restore: 'Restaurar área',
  restored: 'Área restaurada',
} satisfies Translation<typeof en>;
