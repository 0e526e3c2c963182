import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  reception: 'Recibir kits',
  kitCode: 'Folio del kit',
  scan: 'Escanear QR',
  receive: 'Recibir',
  receivedAs: '{{name}} recibida con el folio {{folio}}',
  unknownKit: 'Ninguna muestra finalizada para este laboratorio tiene ese folio de kit.',
  queue: 'Muestras por etapa',
  search: 'Buscar por kit, folio, área o cliente',
  'queue.expected': 'Por llegar',
  'queue.measure': 'Por medir',
  'queue.valuation': 'Valoración',
  'queue.done': 'Terminadas',
  emptyStage: 'Nada en esta etapa',
  emptyStageText: 'Las muestras avanzan conforme se reciben kits y se publican resultados.',
  today: 'Hoy',
  waiting: plural('es', '{{count}} día', '{{count}} días'),

  notReceived: 'Recibe el kit de esta muestra antes de capturar valores.',
  organisms: 'Organismos',
  organismsHint:
    'Escribe un Cq o una concentración, como 3.2e5 o <100. Las filas sin probar no se reportan.',
  outcome: 'Resultado',
  'outcome.untested': 'Sin probar',
  'outcome.detected': 'Detectado',
  'outcome.absent': 'No detectado',
  byRange: 'Según rango',
  restAbsent: 'Marcar el resto como no detectado',
  comment: 'Comentario para el productor',
  saveDraft: 'Guardar borrador',
  draftSaved: 'Borrador guardado',
  publish: 'Publicar',
  publishTitle: '¿Publicar esta medición?',
  publishText: '{{client}} la verá de inmediato.',
  published: 'Medición publicada',
  isPublished: 'La medición está publicada.',
  viewResult: 'Ver resultado',
} satisfies Translation<typeof en>;
