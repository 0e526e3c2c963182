import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  write: 'Escrever recomendação',
  writeMore: 'Adicionar recomendação',
  propose: 'Propor tratamento',
  revise: 'Revisar a recomendação',
  withdraw: 'Retirar a recomendação',
  withdrawText: 'O produtor não a verá mais, nem na tela nem em um novo PDF.',
  title: 'Recomendação para {{name}}',
  startFrom: 'Começar com um texto salvo',
  text: 'Sua recomendação',
  signedAs: 'Será assinada por {{name}}, e os usuários da fazenda serão avisados.',
  keep: 'Salvar como texto reutilizável',
  keepFor: 'Salvar como texto reutilizável para {{use}}',
  sign: 'Assinar e enviar',
  sent: 'Recomendação enviada',
} satisfies Translation<typeof en>;
