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
  noCrop: 'Sin registrar',
  duration: 'Duración del cultivo',
  days: plural('es', '{{count}} día', '{{count}} días'),
  onHold: 'En espera',
  takeSample: 'Tomar muestra',
  management: 'Manejo',
  results: 'Resultados',
  qrRegistered: 'QR registrado',
  qrInvalid: 'QR inválido',
} satisfies Translation<typeof en>;
