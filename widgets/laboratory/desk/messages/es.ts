import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  walkIn: 'Recibir bolsas en el mostrador',
  returning: 'Cliente que ya ha venido',
  name: 'Nombre del cliente',
  email: 'Correo electrónico',
  phone: 'Teléfono',
  count: 'Número de bolsas',
  names: 'Nombres de las bolsas',
  namesHint: 'Uno por línea. Las demás se numeran.',
  soil: 'Suelo',
  tests: 'Pruebas solicitadas',
  withValuation: 'Con valoración',
  register: 'Recibir bolsas',
  registered: 'Recibidas con el folio {{folio}}. Bolsas: {{total}}.',
  another: 'Siguiente cliente',
  search: 'Buscar por cliente o folio',
  none: 'Aún no hay clientes de mostrador',
  progress: '{{published}} de {{total}} publicadas',
  share: 'Enviar informe',
  shareText:
    'Quien tenga un enlace podrá descargar el último informe de este folio hasta que lo revoques. Un PDF enviado no se puede retirar.',
  mailPdf: 'Enviar el PDF',
  mailLink: 'Enviar un enlace',
  makeLink: 'Crear un enlace',
  mailed: 'En camino a {{email}}',
  shownOnce: 'Este enlace solo se muestra una vez',
  revoke: 'Revocar',
} satisfies Translation<typeof en>;
