import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  next: 'Rumo ao ponto {{number}} de {{total}}',
  arrived: 'Você está no ponto {{number}} de {{total}}',
  allDone: 'Todos os pontos do plano estão feitos. Feche isto para escanear o kit e concluir.',
  noPlan: 'Esta área não tem pontos planejados. Registre uma subamostra onde a coletar.',
  record: 'Registrar subamostra aqui',
  recorded: plural('pt', '{{count}} subamostra registrada', '{{count}} subamostras registradas'),
  progress: 'Pontos do plano feitos',
  photoOfLast: 'Tirar uma foto da última subamostra',
  undo: 'Desfazer a última subamostra',
  skip: 'Deixar este ponto para depois',
  centre: 'Mostrar minha posição e o próximo ponto',
  whenPoor: 'Você é consultado antes de registrar uma subamostra com ela.',
  otherwise: 'Você também pode fechar isto e tocar no mapa.',
  'compass.N': 'Norte',
  'compass.NE': 'Nordeste',
  'compass.E': 'Leste',
  'compass.SE': 'Sudeste',
  'compass.S': 'Sul',
  'compass.SW': 'Sudoeste',
  'compass.W': 'Oeste',
  'compass.NW': 'Noroeste',
} satisfies Translation<typeof en>;
