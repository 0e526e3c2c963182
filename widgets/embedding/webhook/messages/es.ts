import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Webhook de «{{name}}»',
  intro:
    'Un webhook avisa a tu servidor cuando pasa algo, como un resultado nuevo. Solo envía identificadores, y tu servidor lee lo demás con esta clave.',
  setUp: 'Configurar un webhook',
  edit: 'Editar webhook',
  address: 'Dirección',
  addressHint: 'Donde escucha tu servidor, como https://intranet.example.com/edafo',
  addressRefused:
    'Ingresa una dirección https:// con un dominio público, o una que haya permitido quien opera Edafo.',
  events: 'Eventos',
  noEvents: 'Esta clave no puede ver muestras, resultados ni tratamientos. Edita primero la clave.',
  'event.sample.finished': 'Muestra terminada',
  'event.sample.received': 'Muestra recibida',
  'event.sample.rejected': 'Muestra rechazada',
  'event.result.published': 'Resultado publicado',
  'event.result.corrected': 'Resultado corregido',
  'event.advice.written': 'Recomendación escrita',
  'event.proposal.accepted': 'Tratamiento aceptado',
  'event.webhook.test': 'Evento de prueba',
  secret: 'Secreto de firma',
  secretMade: 'El secreto de tu webhook',
  shownOnce:
    'Solo se muestra ahora. Guárdalo en tu servidor, que lo usa para comprobar la firma de cada evento.',
  stored: 'Ya lo guardé',
  oldSecret: 'El secreto anterior también sirve hasta el {{date}}.',
  changeSecret: 'Cambiar secreto',
  changeSecretText:
    'Durante 24 horas, los eventos se firman con el secreto anterior y con el nuevo. Pon el nuevo en tu servidor dentro de ese plazo.',
  remove: 'Quitar webhook',
  removeText:
    'No se envía nada más, y se borran su secreto y su registro. La clave de API sigue funcionando.',
  'stop.gone':
    'Está desactivado porque tu servidor respondió 410 Gone. Vuelve a activarlo y luego reenvía lo que no llegó.',
  'stop.failing':
    'Está desactivado porque tu servidor no aceptó nada en tres días. Vuelve a activarlo y luego reenvía lo que no llegó.',
  'stop.restored':
    'Está desactivado porque Edafo se restauró de un respaldo. Vuelve a activarlo para obtener un secreto nuevo y luego reenvía lo que no llegó.',
  turnOn: 'Volver a activar',
  log: 'Registro de los últimos 30 días',
  emptyLog: 'Aún no se ha enviado nada.',
  sendTest: 'Enviar un evento de prueba',
  resend: 'Reenviar',
  resendMissed: 'Reenviar lo que no llegó',
  queued: 'Eventos por reenviar: {{count}}',
  'state.waiting': 'En espera',
  'state.delivered': 'Entregado',
  'state.failed': 'No entregado',
  answered: 'Respondió {{status}}',
  attempts: '{{attempts}} intentos',
  nextAttempt: 'Próximo intento: {{date}}',
  content: 'Contenido',
  'failure.timeout': 'Sin respuesta en 15 segundos',
  'failure.unreachable': 'No se pudo conectar con tu servidor',
  'failure.certificate': 'Su HTTPS o su certificado no es válido',
  'failure.address_refused': 'La dirección no es pública ni está permitida',
  'failure.stopped': 'El webhook estaba desactivado',
  'failure.withheld': 'La clave ya no puede ver este dato',
} satisfies Translation<typeof en>;
