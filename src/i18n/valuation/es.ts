import type { Translation } from '../catalogue';
import type en from './en';

export default {
  isolates: 'Aislados y confrontaciones',
  isolatesNote:
    'Organismos aislados de esta muestra y cuánto frenó su crecimiento cada antagonista.',
  isolate: 'Aislado',
  inhibition: 'Inhibición',
  plateOf: 'Placa de {{name}}',
  'assay.phosphorus': 'Solubilización de fósforo',
  'assay.potasium': 'Solubilización de potasio',
  'assay.siderophores': 'Sideróforos',
  'assay.cellulolytic': 'Actividad celulolítica',
  'assayNote.phosphorus': 'Cepas evaluadas por su capacidad de liberar fósforo fijado.',
  'assayNote.potasium': 'Cepas evaluadas por su capacidad de liberar potasio de los minerales.',
  'assayNote.siderophores': 'Cepas evaluadas por su capacidad de captar hierro.',
  'assayNote.cellulolytic': 'Cepas evaluadas por su capacidad de degradar rastrojo.',
  indexOf: 'Índice {{value}}',
  indexNote:
    'El índice es el diámetro del halo entre el de la colonia: 1 indica que no hay actividad.',
  aia: 'Producción de AIA',
  aiaNote: 'El AIA (ácido indol-3-acético) es una hormona que favorece el crecimiento de raíces.',
  aiaChart: 'AIA en ppm según las horas',
  strain: 'Cepa',
  noStrains: 'No se evaluaron cepas de este tipo.',
  notMeasured: 'Sin medir',
  'types.bacteria': 'Bacterias',
  'types.fungi': 'Hongos',
  'types.nematode': 'Nematodos',
  plateTests: 'Nutrición y bioestimulación',
} satisfies Translation<typeof en>;
