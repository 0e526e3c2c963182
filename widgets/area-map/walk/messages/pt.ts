import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Percorrer o contorno',
  map: 'Mapa do percurso',
  hint: 'Comece na borda e dê a volta completa com esta tela aberta. Pause para contornar um obstáculo.',
  start: 'Começar a andar',
  pause: 'Pausar',
  resume: 'Continuar andando',
  finish: 'Fechar o contorno',
  cornerHere: 'Adicionar um canto aqui',
  undo: 'Desfazer o último canto',
  corners: plural('pt', '{{count}} canto', '{{count}} cantos'),
  whenPoor: 'Nada é adicionado até ela melhorar.',
  otherwise: 'Você também pode fechar isto e tocar nos cantos no mapa.',
  gap: 'O percurso foi interrompido a {{distance}} daqui. Volte até onde ele termina e ele continua sozinho.',
  join: 'Unir com uma linha reta',
  backToStart: 'Se fechar agora, os últimos {{distance}} até o início serão uma linha reta.',
  discardTitle: 'Descartar este percurso?',
} satisfies Translation<typeof en>;
