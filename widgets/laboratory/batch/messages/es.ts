import type { Translation } from '../../../../src/i18n/catalogue';
import { plural } from '../../../../src/i18n/plural';
import type en from './en';

export default {
  grid: 'Muestras por pruebas',
  notes: 'Por revisar',
  allFolios: 'Todos los folios',
  receivedOn: 'Recibidas el',
  empty: 'Nada por revisar',
  emptyText: 'Las muestras aparecen aquí desde su recepción hasta que se publica su medición.',
  more: plural(
    'es',
    'No cabe {{count}} muestra más. Elige un folio o un día.',
    'No caben {{count}} muestras más. Elige un folio o un día.',
  ),
  hint: 'Escribe 6.20, <100, ND, + si se detectó, Cq 24.5 o ? si no es concluyente. Pega desde una hoja de cálculo con códigos de kit o nombres de muestra en la primera columna.',
  select: 'Seleccionar {{name}}',
  selectAll: 'Seleccionar todas las que se pueden publicar',
  own: 'Tú capturaste valores',
  correction: 'Corrección',
  'doubt.missing': 'se pidió y falta',
  'doubt.implausible': 'inverosímil',
  'doubt.large_change': 'antes era {{before}}',
  'paste.overflow': 'No se pegó nada: rebasa el borde de la tabla.',
  'paste.unknownSample':
    'No se pegó nada: “{{value}}” no corresponde a una sola de estas muestras.',
  'paste.unknownTest': 'No se pegó nada: “{{value}}” no corresponde a una sola de estas columnas.',
  moreFaults: plural('es', 'y {{count}} celda más', 'y {{count}} celdas más'),
  leftOut:
    'Estos cambios ya no se pueden guardar aquí. Sus muestras se publicaron, o sus celdas ya no están en la tabla. Para cambiar un resultado publicado, corrígelo.',
  conflict:
    'Un colega cambió algunas de estas muestras y la tabla ya muestra sus valores. Guarda de nuevo para poner encima tus celdas.',
  discard: 'Deshacer cambios',
  save: plural('es', 'Guardar {{count}} cambio', 'Guardar {{count}} cambios'),
  publish: plural('es', 'Publicar {{count}} seleccionada', 'Publicar {{count}} seleccionadas'),
  publishText: 'Sus clientes las verán de inmediato.',
  doubtful: plural('es', '{{count}} tiene algo por revisar.', '{{count}} tienen algo por revisar.'),
  published: plural('es', '{{count}} muestra publicada', '{{count}} muestras publicadas'),
  cutShort: 'La publicación se detuvo antes de terminar. Las demás siguen como borradores.',
  inDoubt:
    'El servidor dejó de responder, así que quizá se publicaron algunas más. Cuando vuelva a responder, la tabla mostrará las que siguen como borradores.',
  notOpen: 'Se publicó o se rechazó mientras tanto.',
} satisfies Translation<typeof en>;
