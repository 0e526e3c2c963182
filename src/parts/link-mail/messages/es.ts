import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  off: 'Esta instalación no envía correo, así que el enlace para {{email}} debe copiarse en Administración y entregarse.',
  waiting: 'El correo para {{email}} está esperando su envío.',
  delayed: 'El correo para {{email}} aún no se pudo enviar. Se volverá a intentar.',
  sent: 'El enlace se envió por correo a {{email}}.',
  failed: 'El correo para {{email}} no se entregó. Revisa la dirección y envíalo de nuevo.',
  undelivered: 'Correo no entregado',
  expired: 'Necesita otra invitación',
  invited: 'Con invitación',
} satisfies Translation<typeof en>;
