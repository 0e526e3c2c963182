import { plural } from '../../../i18n/plural';
import type { Translation } from '../../../i18n/catalogue';
import type en from './en';

export default {
  yours: 'Seu',
  theirs: 'No servidor',
  outlineConflict:
    'Outra pessoa mudou o contorno ou os pontos planejados desta área desde que você começou. O contorno que você substituir fica em Contornos anteriores.',
  planConflict: 'Outra pessoa mudou o plano ou o contorno desta área desde que você começou.',
  points: plural('pt', '{{count}} ponto', '{{count}} pontos'),
  dropped: plural(
    'pt',
    '{{count}} ponto planejado fica fora do contorno e será removido.',
    '{{count}} pontos planejados ficam fora do contorno e serão removidos.',
  ),
  compare: 'Comparar as alterações',
  keepMine: 'Manter o meu',
  point: 'Ponto {{number}}',
} satisfies Translation<typeof en>;
