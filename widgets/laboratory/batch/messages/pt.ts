import type { Translation } from '../../../../src/i18n/catalogue';
import { plural } from '../../../../src/i18n/plural';
import type en from './en';

export default {
  grid: 'Amostras por testes',
  notes: 'A conferir',
  allFolios: 'Todos os laudos',
  receivedOn: 'Recebidas em',
  empty: 'Nada a revisar',
  emptyText: 'As amostras ficam aqui do recebimento até a publicação da medição.',
  more: plural(
    'pt',
    'Mais {{count}} amostra não cabe. Escolha um laudo ou um dia.',
    'Mais {{count}} amostras não cabem. Escolha um laudo ou um dia.',
  ),
  hint: 'Digite 6,20, <100, ND, + se detectado, Cq 24,5 ou ? se inconclusivo. Cole de uma planilha com códigos de kit ou nomes de amostra na primeira coluna.',
  select: 'Selecionar {{name}}',
  selectAll: 'Selecionar todas as que podem ser publicadas',
  own: 'Você inseriu valores',
  correction: 'Correção',
  'doubt.missing': 'pedido e ausente',
  'doubt.implausible': 'implausível',
  'doubt.large_change': 'antes era {{before}}',
  'paste.overflow': 'Nada foi colado: passa da borda da tabela.',
  'paste.unknownSample': 'Nada foi colado: “{{value}}” não corresponde a uma só destas amostras.',
  'paste.unknownTest': 'Nada foi colado: “{{value}}” não corresponde a uma só destas colunas.',
  moreFaults: plural('pt', 'e mais {{count}} célula', 'e mais {{count}} células'),
  leftOut:
    'Estas alterações não podem mais ser salvas aqui. As amostras foram publicadas, ou as células saíram da tabela. Para alterar um resultado publicado, corrija-o.',
  conflict:
    'Um colega alterou algumas destas amostras e a tabela já mostra os valores dele. Salve de novo para sobrepor as suas células.',
  discard: 'Desfazer alterações',
  save: plural('pt', 'Salvar {{count}} alteração', 'Salvar {{count}} alterações'),
  publish: plural('pt', 'Publicar {{count}} selecionada', 'Publicar {{count}} selecionadas'),
  publishText: 'Os clientes as verão imediatamente.',
  doubtful: plural('pt', '{{count}} tem algo a conferir.', '{{count}} têm algo a conferir.'),
  published: plural('pt', '{{count}} amostra publicada', '{{count}} amostras publicadas'),
  cutShort: 'A publicação parou antes do fim. As demais continuam como rascunhos.',
  inDoubt:
    'O servidor parou de responder, então mais algumas podem ter sido publicadas. Quando ele voltar a responder, a tabela mostrará as que continuam como rascunhos.',
  notOpen: 'Foi publicada ou rejeitada nesse meio-tempo.',
} satisfies Translation<typeof en>;
