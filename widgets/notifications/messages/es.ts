import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  new: 'Nueva',
  unread: plural('es', '{{count}} sin leer', '{{count}} sin leer'),
  readAll: 'Marcar todas como leídas',
  none: 'Aún no hay notificaciones',
  noneText:
    'Aquí sabrás de resultados, muestras rechazadas y áreas asignadas, y cuando un tratamiento o un proyecto te espere.',
  byMail: 'Avisarme también por correo',
  turnOn: 'Activar',
  turnOff: 'Desactivar',
  'push.on': 'Este dispositivo muestra notificaciones.',
  'push.off': 'Recibe notificaciones en este dispositivo.',
  'push.failed':
    'No se puede usar el servicio de notificaciones de este navegador. La lista de abajo sigue funcionando.',
  'push.blocked':
    'Las notificaciones están bloqueadas. Permítelas para este sitio en los ajustes del navegador.',
  'push.unsupported':
    'Este navegador no puede mostrar notificaciones. En un iPhone, agrega primero la app a la pantalla de inicio.',
  digest: 'Enviarme cada lunes lo que requiere atención',
} satisfies Translation<typeof en>;
