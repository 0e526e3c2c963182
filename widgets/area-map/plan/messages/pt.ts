import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Pontos de amostragem: {{name}}',
  map: 'Mapa dos pontos planejados',
  pattern: 'Padrão',
  zigzag: 'Zigue-zague',
  grid: 'Grade',
  random: 'Aleatório',
  count: 'Pontos',
  countRange: 'De 1 a {{max}}',
  shuffle: 'Sortear de novo',
  asLast: 'Como na última amostra',
  point: 'Ponto {{number}}',
  points: plural('pt', '{{count}} ponto.', '{{count}} pontos.'),
  hint: 'Toque para adicionar um, ou arraste para movê-lo.',
  remove: 'Remover o ponto escolhido',
  strays: plural(
    'pt',
    '{{count}} ponto está fora da área. Mova-o ou remova-o.',
    '{{count}} pontos estão fora da área. Mova-os ou remova-os.',
  ),
  tapInside: 'Toque dentro da área.',
  tooMany: 'Um plano pode ter no máximo {{max}} pontos.',
  noRoom: 'Esta área é pequena demais para um padrão. Marque os pontos à mão.',
  narrow: 'A área é pequena ou estreita, por isso os pontos ficam a só {{metres}} m das bordas.',
  large:
    'Uma amostra representa bem até {{size}} de terreno uniforme. Considere dividir esta área.',
  saveDraft: 'Salvar rascunho',
  use: 'Usar este plano',
  saved: 'Plano salvo',
  draftSaved: 'Plano salvo como rascunho',
  discardTitle: 'Descartar as alterações deste plano?',
} satisfies Translation<typeof en>;
