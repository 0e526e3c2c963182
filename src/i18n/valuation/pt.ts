import type { Translation } from '../catalogue';
import type en from './en';

export default {
  isolates: 'Isolados e confrontos',
  isolatesNote:
    'Organismos isolados desta amostra e quanto cada antagonista conteve o seu crescimento.',
  isolate: 'Isolado',
  inhibition: 'Inibição',
  plateOf: 'Placa de {{name}}',
  'assay.phosphorus': 'Solubilização de fósforo',
  'assay.potasium': 'Solubilização de potássio',
  'assay.siderophores': 'Sideróforos',
  'assay.cellulolytic': 'Atividade celulolítica',
  'assayNote.phosphorus': 'Cepas testadas quanto à liberação de fósforo retido.',
  'assayNote.potasium': 'Cepas testadas quanto à liberação de potássio dos minerais.',
  'assayNote.siderophores': 'Cepas testadas quanto à captação de ferro.',
  'assayNote.cellulolytic': 'Cepas testadas quanto à degradação de restos culturais.',
  indexOf: 'Índice {{value}}',
  indexNote:
    'O índice é o diâmetro do halo dividido pelo da colônia: 1 indica ausência de atividade.',
  aia: 'Produção de AIA',
  aiaNote: 'O AIA (ácido indol-3-acético) é um hormônio que favorece o crescimento das raízes.',
  aiaChart: 'AIA em ppm ao longo das horas',
  strain: 'Cepa',
  noStrains: 'Nenhuma cepa deste tipo foi testada.',
  notMeasured: 'Não medido',
  'types.bacteria': 'Bactérias',
  'types.fungi': 'Fungos',
  'types.nematode': 'Nematoides',
  plateTests: 'Nutrição e bioestimulação',
} satisfies Translation<typeof en>;
