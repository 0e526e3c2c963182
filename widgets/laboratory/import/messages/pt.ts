import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Importar resultados',
  templates: 'Modelos',
  templatesHint: 'Cada um traz as amostras que aguardam essa etapa.',
  'stage.measure': 'Medição',
  'stage.valuation': 'Avaliação',
  'note.valuation':
    'Copie uma linha para cada cepa a mais. Valor é % de inibição em um confronto / ppm em AIA / o índice do halo nos demais. As linhas não preenchidas são ignoradas.',
  formats:
    'Escolha ou arraste um modelo preenchido, sua própria planilha (XLSX ou CSV), um arquivo Modus, pontos de amostragem ou a exportação de um equipamento de qPCR.',
  'note.measure': 'Escreva ND para o que não foi detectado. Deixe vazio o que não foi analisado.',
  joinsDraft: 'Junta-se ao seu rascunho.',
  replaces: 'Ao salvar, substitui',
  otherClient:
    'Não será salvo: o arquivo diz {{client}}, e a amostra correspondente é de outro cliente.',
  chosenOtherClient: 'O arquivo indica outro cliente: {{client}}.',
  kitColumn: 'Código do kit',
  yes: 'Sim',
  bacteria: 'Bactéria',
  'test.confrontation': 'Confronto',
  'test.phosphorus': 'Fósforo',
  'test.potasium': 'Potássio',
  'test.siderophores': 'Sideróforos',
  'test.cellulolytic': 'Celulolítica',
  'test.aia': 'AIA',
  problems: 'Corrija isto no arquivo, ou troque as colunas abaixo',
  assays: 'Ensaios',
  assaysHint:
    'Indique a qual organismo do seu catálogo cada um corresponde. Os demais não são salvos.',
  unnamedAssay: 'Ensaio sem nome',
  leaveOut: 'Deixar de fora',
  matched: 'Com amostra atribuída: {{matched}} de {{total}}',
  withoutValues: plural(
    'pt',
    '{{count}} amostra do arquivo não tem nada a salvar.',
    '{{count}} amostras do arquivo não têm nada a salvar.',
  ),
  sampleFor: 'Amostra para {{id}}',
  chooseSample: 'Escolha a amostra',
  unmatched: 'Não é salvo se você não escolher uma amostra.',
  kitNotOpen: 'Não é salvo: este kit não foi recebido, ou não aguarda esta etapa.',
  sharedSample: 'Outra linha vai para esta amostra. Limpe uma delas.',
  tooMany: 'É possível salvar até {{limit}} amostras de uma vez. Divida o arquivo.',
  save: 'Salvar rascunhos',
  saveCount: plural('pt', 'Salvar {{count}} rascunho', 'Salvar {{count}} rascunhos'),
  saved: plural(
    'pt',
    '{{count}} rascunho salvo. Nada foi publicado.',
    '{{count}} rascunhos salvos. Nada foi publicado.',
  ),
  cutShort:
    'O salvamento parou após {{done}} de {{total}} rascunhos. Salve o mesmo arquivo de novo para terminar.',
  sharedOrganism: 'Outro ensaio é para este organismo. Deixe um deles de fora.',
  runAssaysHint: 'Diga para que serve cada um. Um controle interno é verificado em cada amostra.',
  internalControl: 'Controle interno',
  useKeptCurve: 'Usar a curva guardada de {{run}} ({{date}})',
  standards: 'Cópias por reação dos padrões',
  matchLater: 'Você pode atribuir uma amostra depois, na corrida.',
  layout: 'Mapa da placa',
  noLayout: 'Nenhum: usar os nomes do arquivo',
  saveRun: 'Salvar corrida',
} satisfies Translation<typeof en>;
