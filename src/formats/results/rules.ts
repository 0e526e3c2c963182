import { parseDepth } from '../../domain/readings/depth';
import { textureClassOf } from '../../domain/readings/textures';
import { whole, type Column, type Rules } from '../tables/columns';
import { DATE_ORDERS, readDate } from '../tables/dates';
import { isFilled, type Cell } from '../tables/table';
import { headerWords } from '../tables/words';
import { materialIn } from './materials';
import type { ResultRole } from './model';

const ID =
  '(id ?\\d?|ids|name|no|n|nr|num|number|#|code|cod|ref|identifier|description|nombre|numero|codigo|clave|nome|identificacion|identificacao)';
const OF = '( del?| de la| d[ao])?';
const named = (thing: string): string => `(${thing})( ?${ID})?|${ID}${OF} ?(${thing})`;

const CQ = whole(
  'c ?[qtт]|crt',
  '(valor )?c[qt] (value|valor)|valor( de)? c[qt]',
  'c[qt] [dδ]? ?rn?|cp',
  'c[qt] (mean|medio|promedio)|mean c[qt]',
);
const WELL = whole('well position', 'well|pos|position|pozo|pocillo|poco', 'no');
const TEST = whole(
  'test( name)?|prueba|ensayo|teste|ensaio',
  'analyte|analito|parameter|parametro|determinacion|determinacao|element|elemento|property|propiedad|atributo|variable|analysis|analisis|analise',
);
const REPEATING = [
  ...CQ,
  ...TEST.slice(1),
  ...whole('organism|organismo|strain|cepa|value|valor|result|resultado'),
];

const FIELD = named('field|plot|paddock|block|campo|lote|parcela|potrero|talhao|gleba');
const DEPTH = `(sample |sampling |soil )?depth|(profundidade?|prof)(${OF} (muestreo|muestra|amostragem|amostra|coleta))?`;
const IN_UNITS = '( (in |en |em )?(cm|mm|m|in|inch|inches|pulgadas|ft|feet))?';
const depths = (...patterns: string[]): RegExp[] =>
  whole(...patterns.map((one) => `(${one})${IN_UNITS}`));
const DATE = '(date|fecha|data)';
export const YEAR = /^(19|20)\d\d$/;

const is = (names: RegExp[], { title }: Column): boolean =>
  names.some((name) => name.test(headerWords(title)));
const has = (names: RegExp[], header: Column[]): boolean => header.some((one) => is(names, one));

/** Words that mean something only in an instrument's export. */
const offPlate =
  (words = '.*') =>
  (column: Column, header: Column[]): boolean =>
    is(whole(words), column) && !has(CQ, header);

/** Rules out a column that has cells, none of which is of the kind. */
const lacks =
  (isOfKind: (text: string) => unknown) =>
  (_column: Column, _header: Column[], cells: Cell[]): boolean =>
    cells.some(isFilled) && !cells.some((cell) => isOfKind(String(cell)));

/** Small whole numbers under X and Y are metres from the corner of a plot. */
const isLocal = lacks((text) => /\d[.,]\d{3}|\d{5}|°/.test(text));

/** A column that is mostly empty, or mostly the same in a sheet of one row a sample, names nothing. */
function vagueness(cells: Cell[], header: Column[]): number {
  const filled = cells.filter(isFilled);
  const repeats = header.some(({ title }) =>
    REPEATING.some((name) => name.test(headerWords(title))),
  );
  if (repeats) return 0;
  return filled.length * 2 < cells.length || new Set(filled).size * 2 <= filled.length ? 1 : 0;
}

/** What laboratories and instruments call each column, in English, Spanish and Portuguese. */
export const RESULT_RULES: Rules<ResultRole> = {
  sample: {
    names: whole(
      `${named('kit')}|barcode|bar code`,
      named('sample|muestra|amostra'),
      `(client|customer|your|fmis) (${named('sample')})|${named('point|punto|ponto')}`,
      `${named('lab|laboratory|laboratorio')}|folio|protocolo|registro`,
      'id|code|codigo|clave|identificacion|identificacao',
      'stake|estaca|loc|location|site|sitio',
      FIELD,
      'name|well name',
    ),
    unless: offPlate('name'),
    penalty: vagueness,
  },
  client: {
    names: whole(
      '(client|customer|cliente)( name)?|(nombre|nome)( del?| d[ao])? cliente',
      '(grower|producer|farmer|productor|produtor|agricultor)( name)?',
    ),
    // An account number does not say who the client is.
    unless: lacks((text) => /\p{L}/u.test(text)),
  },
  field: {
    names: whole(FIELD, 'area( name)?'),
    unless: (column, header, cells) =>
      is(whole('area'), column) && lacks((text) => /\p{L}/u.test(text))(column, header, cells),
  },
  date: {
    names: whole(
      `(sampl\\w*|collection) ?date|date ?(of )?(sampl\\w*|collected|taken)|sampled( on)?|${DATE}${OF} (muestreo|muestra|toma|coleta|amostragem)`,
      `${DATE}|event date`,
      `date ?(rec\\w*|sub\\w*)|received( date)?|${DATE}${OF} (recepcion|recebimento|entrada)`,
    ),
    unless: lacks((text) => DATE_ORDERS.some((order) => readDate(text, order))),
  },
  year: {
    names: whole('(sampl\\w* )?year|ano'),
    unless: lacks((text) => YEAR.test(text)),
  },
  depthTop: {
    names: depths(
      `(top|upper|start|starting|begin|beginning|b|from) ?depth|(${DEPTH}) (top|from|start|upper|inicial|superior|desde)`,
      'top|upper',
    ),
    unless: lacks((text) => /^\d/.test(text)),
  },
  depthBottom: {
    names: depths(
      `(bottom|lower|end|ending|e|to) ?depth|(${DEPTH}) (bottom|to|end|lower|final|inferior|hasta)`,
      'bottom|lower',
    ),
    unless: lacks((text) => /^\d/.test(text)),
  },
  depth: {
    names: depths(DEPTH, 'layer|camada|cam|capa|estrato'),
    // A spreadsheet turns 5-10 into a date, which must be told of.
    unless: lacks((text) => parseDepth(text) ?? /^\d+[-/]/.exec(text)),
  },
  x: {
    names: whole(
      'point x',
      '(longitude?|long?|lng)( dd| wgs ?84)?',
      '(utm |coord )?(x|easting)( utm| m)?',
    ),
    unless: (column, ...rest) => is(whole('x'), column) && isLocal(column, ...rest),
  },
  y: {
    names: whole(
      'point y',
      '(latitude?|lat)( dd| wgs ?84)?',
      '(utm |coord )?(y|northing)( utm| m)?',
    ),
    unless: (column, ...rest) => is(whole('y'), column) && isLocal(column, ...rest),
  },
  material: {
    names: whole(
      `matri[xz]|material|sample (type|matrix)|tipo${OF} (muestra|amostra)`,
      'type|tipo',
    ),
    unless: (column, header, cells) =>
      has(WELL.slice(0, 2), header) || !cells.some((cell) => materialIn(cell)),
  },
  texture: {
    names: whole(
      '(soil )?textur(e|a)( class| del suelo| do solo)?|textural class|class?e textural',
      'texture by feel',
      'classifica(cao|cion)?',
    ),
    unless: (column, ...rest) =>
      is([/^classifica/], column) && lacks(textureClassOf)(column, ...rest),
  },
  target: {
    names: whole(
      'target( name)?|(micro)?organismo?|detector( name)?',
      'diana|objetivo|alvo|assay( name)?|gene?( name)?',
    ),
  },
  // Away from a plate, CP is a postal code.
  cq: {
    names: CQ,
    unless: (column, header) => is(whole('cp'), column) && !has(WELL.slice(0, 2), header),
  },
  // An instrument's quantity is per reaction rather than per gram, so it is only read when chosen.
  concentration: {
    names: whole('(concentration|concentracion|concentracao|conc)( .*)?'),
    unless: (column, header) =>
      has(CQ, header) && has(WELL, header) && !/\/ ?k?g\b/.test(column.label),
  },
  unit: { names: whole('units?|unidade?|unidades|umc') },
  comment: { names: whole('comment|comentario') },

  well: {
    names: WELL,
    unless: (column, header) =>
      is(whole('no'), column) && !(has(CQ, header) && has(whole('colou?r'), header)),
  },
  dye: { names: whole('fluor|fluorophore|fluoroforo|reporter|dye|channel') },
  task: {
    names: whole('task|content|tarea|contenido|tarefa|conteudo', '(sample |well )?type'),
    unless: (column, header, cells) =>
      offPlate()(column, header) ||
      (is([/type$/], column) &&
        lacks((text) => /^(unk|ntc|neg|pos|standard)/i.test(text))(column, header, cells)),
  },
  omit: { names: whole('omit|omitted|omitir|excluded?') },
  include: { names: whole('included?') },
  amplification: {
    names: whole('amp(lification)? status', 'call', 'status', 'ct comment'),
    unless: (column, header) => is(whole('status'), column) && !has(WELL, header),
  },
  // Read for standards only.
  quantity: {
    names: whole(
      'quantity( copies)?|starting quantity( sq)?|sq|cantidad( inicial)?|quantidade( inicial)?',
      'standard|(given|known|std|standard) (conc|concentration|quantity)( .*)?',
    ),
    unless: offPlate(),
  },

  test: { names: TEST },
  method: { names: whole('method|metodo|extractant|extractante|extrator') },
  qualifier: {
    names: whole(
      '(result )?qualifier|qual|calificador|qualificador|sign|signo|sinal|operator|operador',
    ),
  },
  strain: { names: whole('(strain|cepa|isolate|aislado|isolado)( (or|o|ou) \\w+)?') },
  antagonist: { names: whole('antagonista?') },
  organismType: { names: whole('(organism )?type|tipo( de organismo)?') },
  hours: { names: whole('(hours?|horas?|time|tiempo|tempo)( h)?') },
  value: { names: whole('value|valor|result|resultado') },
  control: { names: whole('(negative )?controle?( negativo)?|testigo|testemunha') },
  bioControl: { names: whole('bio ?controle?') },
};
