import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  write: 'Escribir recomendación',
  writeMore: 'Agregar recomendación',
  propose: 'Proponer tratamiento',
  revise: 'Revisar la recomendación',
  withdraw: 'Retirar la recomendación',
  withdrawText: 'El productor ya no la verá, ni en pantalla ni en un PDF nuevo.',
  title: 'Recomendación para {{name}}',
  startFrom: 'Empezar con un texto guardado',
  text: 'Tu recomendación',
  signedAs: 'Irá firmada por {{name}} y se avisará a los usuarios del rancho.',
  keep: 'Guardarla como texto reutilizable',
  keepFor: 'Guardarla como texto reutilizable para {{use}}',
  sign: 'Firmar y enviar',
  sent: 'Recomendación enviada',
} satisfies Translation<typeof en>;
