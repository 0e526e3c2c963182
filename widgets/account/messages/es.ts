import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  signIn: 'Iniciar sesión',
  email: 'Correo electrónico',
  forgot: '¿Olvidaste tu contraseña?',
  forgotText: 'Escribe tu correo y te enviaremos un enlace para elegir una nueva.',
  sendLink: 'Enviar enlace',
  linkSent:
    'Si ese correo tiene una cuenta, le enviaremos un enlace. Si no llega, avisa a quien administra tu cuenta.',
  newPassword: 'Nueva contraseña',
  passwordHint: 'Por lo menos 8 caracteres.',
  confirmation: 'Repite la contraseña',
  setPassword: 'Cambiar contraseña',
  expiredTitle: 'El enlace expiró',
  expiredText: 'Ya caducó o ya se usó. Solicita uno nuevo e intenta de nuevo.',
  changedTitle: 'Se cambió con éxito la contraseña',
  changedText: 'Ya puedes iniciar sesión como {{email}}.',
  firstAdministrator: 'Crea el primer administrador',
  createAccount: 'Crear cuenta',
  name: 'Nombre',
  lastName: 'Apellido',
  phone: 'Teléfono',
  you: 'Tus datos',
  signInDetails: 'Correo y contraseña',
  currentPassword: 'Contraseña actual',
  currentPasswordHint:
    'Se necesita para cambiar tu correo o contraseña. Se cerrará la sesión en tus otros dispositivos.',
  updated: 'Información actualizada',
  changeDistributor: 'Cambiar distribuidor',
  distributor: 'Distribuidor',
  distributorChanged: 'Ahora trabajas con {{name}}',
  noMailText:
    'Esta instalación no envía correo. Pide un nuevo enlace de contraseña a quien administra tu cuenta.',
  account: 'Cuenta',
  acceptInvitation: 'Acepta tu invitación',
  choosePassword: 'Guardar contraseña',
  otherSignedIn:
    '{{email}} tiene la sesión abierta en este dispositivo. Este enlace es de otra cuenta y no cambia la suya.',
  signsOtherOut: 'Al iniciar sesión se cerrará la de {{email}} en este dispositivo.',
  units: 'Unidades',
  'units.metric': 'Hectáreas y centímetros',
  'units.us': 'Acres y pulgadas',
  unitsHint:
    'Para tus pantallas y PDF. Los precios, las dosis y las hojas de cálculo siguen en el sistema métrico.',
} satisfies Translation<typeof en>;
