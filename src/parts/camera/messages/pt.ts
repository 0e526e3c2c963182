import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  'camera.denied':
    'A permissão da câmera foi negada. Permita-a para este site nas configurações do navegador.',
  'camera.missing': 'Este aparelho não tem câmera.',
  'camera.insecure': 'A câmera só funciona em uma página segura (HTTPS).',
  'camera.busy': 'Outro aplicativo está usando a câmera.',
  'camera.unsupported': 'Este navegador não consegue usar a câmera.',
  view: 'Imagem da câmera',
  scanTitle: 'Leia o código QR do kit',
  scanHint: 'Mantenha a etiqueta à vista. Você também pode fechar e digitar o código.',
  fromPhoto: 'Usar uma foto do código',
  qrNotFound: 'Nenhum QR foi encontrado nessa foto.',
  qrInvalid: 'QR inválido: não é o código de um kit.',
  scannerFailed: 'Não foi possível carregar o leitor. Digite o código.',
  photoToolsMissing:
    '{{name}} não foi adicionada porque falta carregar uma parte do aplicativo. Conecte-se e adicione de novo.',
  unreadablePhoto: '{{name}} não é uma foto que possa ser lida.',
  preparing: 'Preparando foto {{current}} de {{total}}',
} satisfies Translation<typeof en>;
