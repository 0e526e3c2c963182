import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  loadFailed: 'No se pudo cargar el detalle de resultados',
  searchFolio: 'Buscar por folio',
  none: 'Aún no hay análisis',
  noneText: 'Aquí aparece un folio cuando el laboratorio recibe una muestra.',
  goToMap: 'Ir al mapa',
  inProgressText: 'El resultado aparece aquí cuando el laboratorio lo publica.',
  ready: 'Resultados listos',
  partlyReady: '{{ready}} de {{total}} listas',
  nextSample: 'Próxima muestra: {{date}}',
  sampling: 'Cómo se muestreó',
  photoOf: 'Foto del punto {{number}}',
  measurementReady: 'Medición lista',
  rejectedCount: plural('es', '{{count}} rechazada', '{{count}} rechazadas'),
  rejectedText: 'No tendrá resultado. Toma una nueva muestra con otro kit.',
  noPdf: 'El PDF no está disponible. Inténtalo más tarde.',
  earlier: 'Revisiones anteriores',
  revisionOf: '{{stage}}, revisión {{revision}}',
  open: 'Abrir',
  old: 'resultado antiguo',
  oneBag: 'Resultado de una bolsa',
  bagsPublished: '{{published}} de {{total}} bolsas tienen resultado.',
} satisfies Translation<typeof en>;
