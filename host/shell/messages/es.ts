import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  unsent: plural('es', '{{count}} elemento sin enviar', '{{count}} elementos sin enviar'),
  refused: plural('es', '{{count}} rechazado', '{{count}} rechazados'),
  unsentStays: plural(
    'es',
    '{{count}} elemento sin enviar se queda en este dispositivo y se envía cuando vuelvas a iniciar sesión aquí.',
    '{{count}} elementos sin enviar se quedan en este dispositivo y se envían cuando vuelvas a iniciar sesión aquí.',
  ),
  signOutTitle: '¿Cerrar sesión ahora?',
  signOutAnyway: 'Cerrar sesión de todos modos',
  signOutOffline: 'No podrás iniciar sesión ni trabajar en campo hasta tener conexión.',
  weakSignal: 'Señal débil: se usa lo guardado aquí',
  portal: 'Esta red pide abrir primero su página de acceso',
  serverDown: 'El servidor no responde: se usa lo guardado aquí',
  offline: 'Sin conexión a internet',
  expiredTitle: 'Sesión expirada',
  expiredText: 'Por favor, inicia sesión de nuevo.',
  signOut: 'Cerrar sesión',
} satisfies Translation<typeof en>;
