import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  next: 'Hacia el punto {{number}} de {{total}}',
  arrived: 'Estás en el punto {{number}} de {{total}}',
  allDone: 'Todos los puntos del plan están hechos. Cierra esto para escanear el kit y terminar.',
  noPlan: 'Esta área no tiene puntos planeados. Registra una submuestra donde la tomes.',
  record: 'Registrar submuestra aquí',
  recorded: plural('es', '{{count}} submuestra registrada', '{{count}} submuestras registradas'),
  progress: 'Puntos del plan hechos',
  photoOfLast: 'Tomar una foto de la última submuestra',
  undo: 'Deshacer la última submuestra',
  skip: 'Dejar este punto para después',
  centre: 'Mostrar mi posición y el siguiente punto',
  whenPoor: 'Se te pregunta antes de registrar una submuestra con ella.',
  otherwise: 'También puedes cerrar esto y tocar el mapa.',
  'compass.N': 'Norte',
  'compass.NE': 'Noreste',
  'compass.E': 'Este',
  'compass.SE': 'Sureste',
  'compass.S': 'Sur',
  'compass.SW': 'Suroeste',
  'compass.W': 'Oeste',
  'compass.NW': 'Noroeste',
} satisfies Translation<typeof en>;
