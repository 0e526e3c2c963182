import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  kits: 'Kits',
  stock: 'Existencias',
  byHolder: 'Kits por responsable',
  noStock: 'Aún no hay kits. Genera folios o importa los que ya tienes.',
  'status.available': 'Sin usar',
  'status.used': 'Usados',
  'status.void': 'Anulados',
  holder: 'En poder de',
  holderHint: 'Un distribuidor o un cliente. Déjalo vacío para tus propias existencias.',
  noHolder: 'Sin entregar',
  anyHolder: 'Cualquier responsable',
  search: 'Buscar por folio',
  noKits: 'No hay kits aquí',
  noKitsText: 'Cambia los filtros, o genera o importa folios.',

  generate: 'Generar kits',
  howMany: 'Cantidad',
  perSheet: 'Una hoja tiene 24 etiquetas.',
  added: plural('es', '{{count}} kit agregado', '{{count}} kits agregados'),
  import: 'Importar',
  codes: 'Folios de los kits',
  codesHint: 'Pégalos, uno por línea. Cada uno tiene 14 dígitos.',
  codesRead: plural('es', '{{count}} folio leído', '{{count}} folios leídos'),
  chooseFile: 'Abrir un archivo de texto o CSV',
  notAList:
    'No es un archivo de texto o CSV de 1 MB o menos. Desde una hoja de cálculo, copia la columna y pégala.',
  existing: plural(
    'es',
    '{{count}} folio ya existía y no se cambió.',
    '{{count}} folios ya existían y no se cambiaron.',
  ),
  'line.scientific':
    'Línea {{line}}: una hoja de cálculo acortó el folio a {{value}}. Da formato de texto a la columna y exporta de nuevo el original.',
  'line.not_a_code':
    'Línea {{line}}: “{{value}}” no es un folio de 14 dígitos. ¿Se perdió un cero inicial?',
  'line.ambiguous':
    'Línea {{line}}: “{{value}}” tiene más de un número de 14 dígitos. Deja solo la columna de folios.',
  'line.repeated': 'Línea {{line}}: {{value}} ya está en la lista.',
  moreLines: plural('es', 'Y {{count}} línea más.', 'Y {{count}} líneas más.'),

  choose: 'Seleccionar',
  chooseMany: 'Seleccionar varios',
  fromTheTop: 'Desde el inicio de la lista, con los filtros actuales.',
  chooseNone: 'Quitar la selección',
  chosen: plural('es', '{{count}} kit seleccionado', '{{count}} kits seleccionados'),
  handOver: 'Entregar',
  takeBack: 'Recuperar',
  handOverTitle: plural('es', 'Entregar {{count}} kit', 'Entregar {{count}} kits'),
  handedOver: plural('es', '{{count}} kit cambió de manos', '{{count}} kits cambiaron de manos'),
  void: 'Anular',
  voidTitle: plural('es', 'Anular {{count}} kit', 'Anular {{count}} kits'),
  reason: 'Motivo',
  voidHint: 'Un kit anulado ya no se puede usar.',
  voided: plural('es', '{{count}} kit anulado', '{{count}} kits anulados'),
} satisfies Translation<typeof en>;
