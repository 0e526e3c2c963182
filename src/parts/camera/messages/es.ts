import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  'camera.denied':
    'Se negó el permiso de la cámara. Permítelo para este sitio en los ajustes del navegador.',
  'camera.missing': 'Este dispositivo no tiene cámara.',
  'camera.insecure': 'La cámara solo funciona en una página segura (HTTPS).',
  'camera.busy': 'Otra aplicación está usando la cámara.',
  'camera.unsupported': 'Este navegador no puede usar la cámara.',
  view: 'Vista de la cámara',
  scanTitle: 'Escanea el código QR del kit',
  scanHint: 'Mantén la etiqueta a la vista. También puedes cerrar y escribir el código.',
  fromPhoto: 'Usar una foto del código',
  qrNotFound: 'No se encontró un QR en esa foto.',
  qrInvalid: 'QR inválido: no es el código de un kit.',
  scannerFailed: 'No se pudo cargar el lector. Escribe el código.',
  photoToolsMissing:
    'No se agregó {{name}} porque falta cargar una parte de la aplicación. Conéctate y agrégala de nuevo.',
  unreadablePhoto: '{{name}} no es una foto que se pueda leer.',
  preparing: 'Preparando foto {{current}} de {{total}}',
} satisfies Translation<typeof en>;
