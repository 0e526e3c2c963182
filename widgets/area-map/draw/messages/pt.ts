import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  newArea: 'Nova área',
  created: 'Área criada',
  pointOnly: 'Salvar como ponto',
  pointHint: 'Sem contorno, representa um círculo de 100 m.',
  editOld: 'Editar o contorno',
  discardTitle: 'Descartar este desenho?',
  discard: 'Descartar',
  keepDrawing: 'Continuar desenhando',
  redrawn: 'Área redesenhada',
  walk: 'Percorrer o contorno',
  redraw: 'Redesenhar',
  rings: 'Partes e buracos',
  part: 'Parte {{number}}',
  hole: 'Buraco {{number}}',
  new: 'Novo',
  addRing: 'Adicionar uma parte ou um buraco',
  dropTitle: 'Remover pontos planejados?',
  drop: 'Redesenhar e remover',
  earlier: 'Contornos anteriores',
  noneEarlier: 'Esta área não tem contornos anteriores.',
  replaced: 'Substituído em {{date}} por {{name}}',
  fromFile: 'Como no arquivo importado',
  restore: 'Restaurar',
  restored: 'Contorno restaurado',
  hasParts:
    'Suas {{count}} partes e seus resultados ficam onde estão. Divida-a de novo para ajustá-las ao novo contorno.',
} satisfies Translation<typeof en>;
