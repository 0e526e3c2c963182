import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  letterhead: 'Membrete',
  letterheadHint:
    'Encabeza lo que publiques de ahora en adelante. Los informes publicados conservan el que tenían.',
  logo: 'Logotipo',
  chooseLogo: 'Elegir logotipo',
  removeLogo: 'Quitar logotipo',
  name: 'Nombre del laboratorio',
  address: 'Dirección y contacto',
  accreditation: 'Línea de acreditación',
  signatory: 'Signatario',
  signatoryHint: 'Si queda vacío, es quien publica.',
  signatoryTitle: 'Cargo del signatario',
  note: 'Nota final',
  saveLetterhead: 'Guardar membrete',
  letterheadSaved: 'Membrete guardado',
  preview: 'Vista previa',

  rules: 'Reglas',
  secondPerson: 'Quien capturó los valores de una muestra no puede publicarlos',
  flags: 'Cuándo una corrida genera alertas',
  flagsHint: 'Una corrida conserva las cifras vigentes al importar su archivo.',
  minEfficiency: 'Eficiencia mínima (%)',
  maxEfficiency: 'Eficiencia máxima (%)',
  minR2: 'R² mínimo',
  minLevels: 'Mínimo de niveles de estándares',
  maxSpread: 'Máximo de ciclos entre réplicas',
  promises: 'Plazo prometido',
  promisesHint: 'Días naturales desde la recepción hasta la medición publicada.',
  usualPromise: 'Cualquier otra muestra',
  saveRules: 'Guardar reglas',
  rulesSaved: 'Reglas guardadas',
} satisfies Translation<typeof en>;
