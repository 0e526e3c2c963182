import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Caminar el contorno',
  map: 'Mapa del recorrido',
  hint: 'Empieza en la orilla y da toda la vuelta con esta pantalla abierta. Pausa para rodear un obstáculo.',
  start: 'Empezar a caminar',
  pause: 'Pausar',
  resume: 'Seguir caminando',
  finish: 'Cerrar el contorno',
  cornerHere: 'Agregar una esquina aquí',
  undo: 'Deshacer la última esquina',
  corners: plural('es', '{{count}} esquina', '{{count}} esquinas'),
  whenPoor: 'No se agrega nada hasta que mejore.',
  otherwise: 'También puedes cerrar esto y tocar las esquinas en el mapa.',
  gap: 'El recorrido se interrumpió a {{distance}} de aquí. Vuelve a donde termina y seguirá solo.',
  join: 'Unir con una línea recta',
  backToStart: 'Si cierras ahora, los últimos {{distance}} hasta el inicio serán una línea recta.',
  discardTitle: '¿Descartar este recorrido?',
} satisfies Translation<typeof en>;
