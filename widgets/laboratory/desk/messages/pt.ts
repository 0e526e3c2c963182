import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  walkIn: 'Receber sacos no balcão',
  returning: 'Cliente que já veio',
  name: 'Nome do cliente',
  email: 'E-mail',
  phone: 'Telefone',
  count: 'Número de sacos',
  names: 'Nomes dos sacos',
  namesHint: 'Um por linha. Os demais são numerados.',
  soil: 'Solo',
  tests: 'Testes solicitados',
  withValuation: 'Com avaliação',
  register: 'Receber sacos',
  registered: 'Recebidos no laudo {{folio}}. Sacos: {{total}}.',
  another: 'Próximo cliente',
  search: 'Buscar por cliente ou laudo',
  none: 'Ainda não há clientes de balcão',
  progress: '{{published}} de {{total}} publicadas',
  share: 'Enviar laudo',
  shareText:
    'Quem tiver um link poderá baixar a revisão mais recente deste laudo até que você o revogue. Um PDF enviado não pode ser retirado.',
  mailPdf: 'Enviar o PDF',
  mailLink: 'Enviar um link',
  makeLink: 'Criar um link',
  mailed: 'A caminho de {{email}}',
  shownOnce: 'Este link só é mostrado uma vez',
  revoke: 'Revogar',
} satisfies Translation<typeof en>;
