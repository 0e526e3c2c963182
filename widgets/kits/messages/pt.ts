import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  kits: 'Kits',
  stock: 'Estoque',
  byHolder: 'Kits por responsável',
  noStock: 'Ainda não há kits. Gere códigos ou importe os que você já tem.',
  'status.available': 'Livres',
  'status.used': 'Usados',
  'status.void': 'Anulados',
  holder: 'Em posse de',
  holderHint: 'Um distribuidor ou uma fazenda. Deixe vazio para o seu próprio estoque.',
  noHolder: 'Não entregue',
  anyHolder: 'Qualquer responsável',
  search: 'Buscar por código',
  noKits: 'Não há kits aqui',
  noKitsText: 'Mude os filtros, ou gere ou importe códigos.',

  generate: 'Gerar kits',
  howMany: 'Quantidade',
  perSheet: 'Uma folha tem 24 etiquetas.',
  added: plural('pt', '{{count}} kit adicionado', '{{count}} kits adicionados'),
  import: 'Importar',
  codes: 'Códigos dos kits',
  codesHint: 'Cole-os, um por linha. Cada um tem 14 dígitos.',
  codesRead: plural('pt', '{{count}} código lido', '{{count}} códigos lidos'),
  chooseFile: 'Abrir um arquivo de texto ou CSV',
  notAList:
    'Não é um arquivo de texto ou CSV de até 1 MB. Em uma planilha, copie a coluna e cole-a.',
  existing: plural(
    'pt',
    '{{count}} código já existia e não foi alterado.',
    '{{count}} códigos já existiam e não foram alterados.',
  ),
  'line.scientific':
    'Linha {{line}}: uma planilha encurtou o código para {{value}}. Formate a coluna como texto e exporte o original de novo.',
  'line.not_a_code':
    'Linha {{line}}: “{{value}}” não é um código de 14 dígitos. Faltou um zero à esquerda?',
  'line.ambiguous':
    'Linha {{line}}: “{{value}}” tem mais de um número de 14 dígitos. Deixe só a coluna dos códigos.',
  'line.repeated': 'Linha {{line}}: {{value}} já está na lista.',
  moreLines: plural('pt', 'E mais {{count}} linha.', 'E mais {{count}} linhas.'),

  choose: 'Selecionar',
  chooseMany: 'Selecionar vários',
  fromTheTop: 'Do início da lista, com os filtros atuais.',
  chooseNone: 'Limpar a seleção',
  chosen: plural('pt', '{{count}} kit selecionado', '{{count}} kits selecionados'),
  handOver: 'Entregar',
  takeBack: 'Recolher',
  handOverTitle: plural('pt', 'Entregar {{count}} kit', 'Entregar {{count}} kits'),
  handedOver: plural('pt', '{{count}} kit mudou de mãos', '{{count}} kits mudaram de mãos'),
  void: 'Anular',
  voidTitle: plural('pt', 'Anular {{count}} kit', 'Anular {{count}} kits'),
  reason: 'Motivo',
  voidHint: 'Um kit anulado nunca poderá ser usado.',
  voided: plural('pt', '{{count}} kit anulado', '{{count}} kits anulados'),
} satisfies Translation<typeof en>;
