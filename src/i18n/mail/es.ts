import type { Translation } from '../catalogue';
import type en from './en';

export default {
  greeting: 'Hola, {{name}}:',
  linkFallback: 'Si el botón no funciona, abre esta dirección:',
  'reset.subject': 'Elige una nueva contraseña de Edafo',
  'reset.body':
    'Se solicitó una nueva contraseña para tu cuenta. El enlace sirve una sola vez, durante una hora. Si no fuiste tú, ignora este mensaje: tu contraseña no cambia.',
  'reset.action': 'Elegir nueva contraseña',
  'invitation.subject': 'Te invitaron a Edafo',
  'invitation.body':
    'Se creó una cuenta de Edafo para ti, para muestras de suelo y sus resultados de laboratorio. El enlace sirve una sola vez, durante siete días.',
  'invitation.action': 'Elegir tu contraseña',
  'report.subject': 'Tus resultados de {{laboratory}}, folio {{folio}}',
  'report.body':
    '{{laboratory}} publicó el informe del folio {{folio}}. El enlace siempre da su última revisión.',
  'report.action': 'Abrir el informe',
  'webhook.subject': 'El webhook de «{{name}}» está desactivado',
  'webhook.gone': 'Tu servidor respondió 410 Gone, que le pide a Edafo dejar de enviar.',
  'webhook.failing': 'Tu servidor lleva tres días sin aceptar ningún evento.',
  'webhook.restored':
    'Edafo se restauró de un respaldo, y los respaldos no guardan el secreto de ningún webhook.',
  'webhook.body':
    'Los eventos quedan 30 días en el registro. Vuelve a activar el webhook y luego reenvíalos.',
  'webhook.action': 'Abrir Edafo',
} satisfies Translation<typeof en>;
