import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  landUse: 'Uso do solo',
  cycle: 'Ciclo de cultivo',
  crop: 'Cultura',
  variety: 'Variedade',
  startDate: 'Data de plantio',
  endDate: 'Data de colheita',
  growing: 'Como é cultivado',
  irrigation: 'Irrigação',
  shade: 'Tipo de cobertura',
  propagation: 'Propagação',
  saved: 'Manejo agronômico salvo',

  duration: 'Duração da cultura',
  lastCrop: 'Cultura anterior',
  lastVariety: 'Variedade anterior',
  yield: 'Produtividade',
  yieldUnit: 'Unidade',
  success: 'O que faria deste ciclo um sucesso?',
  overview: 'Observações',
  newCycle: 'Novo ciclo',
  newCycleTitle: 'Começou um novo ciclo de cultivo?',
  ended: 'O ciclo registrado terminou em {{date}}.',
  newCycleText: 'Um novo ciclo limpa o formulário. O ciclo registrado fica no histórico.',
  startNew: 'Sim, iniciar um novo',
  keepCycle: 'Não, editar este',
  history: 'Ciclos anteriores',

  practices: 'Práticas de manejo',
  otherPractice: 'Descreva a outra prática',

  inputs: 'Insumos aplicados',
  inputDetail: '{{input}}: descrição',
  inputHint: 'Produto, dose e quando',

  issues: 'Problemas detectados',
  issueDescription: 'Descreva o maior problema',
  issueArea: 'Onde é mais grave? (opcional)',
  issueOutside: 'Parte desta zona fica fora da área.',
} satisfies Translation<typeof en>;
