import { whole, type Column, type Rules } from '../tables/columns';
import { isFilled, type Cell } from '../tables/table';
import { headerWords } from '../tables/words';
import type { ResultRole } from './model';
import { unitIn } from './soil';

const ID =
  '(id ?\\d?|ids|name|no|n|nr|num|number|#|code|cod|ref|identifier|description|nombre|numero|codigo|clave|nome|identificacion|identificacao)';
const OF = '( del?| de la| d[ao])?';
const named = (thing: string): string => `(${thing})( ?${ID})?|${ID}${OF} ?(${thing})`;

const CQ = whole(
  'c ?[qtт]|crt',
  '(valor )?c[qt] (value|valor)|valor( de)? c[qt]',
  'c[qt] (mean|medio|promedio)|mean c[qt]',
);
const REPEATING = [...CQ, ...whole('organism|organismo|strain|cepa')];

/** Columns about a value, which are not the value. */
const ABOUT =
  /\b(rating|level|class|interpret\w*|rec|target|goal|desired|method|metodo|units?|unidade?|nivel|classe|clase|clasificacion|min|max|optim\w+|ideal|date|fecha|data)\b/;
const BUFFER = /buf|\b(smp|sikora|adams|woodruff|wdrf|tampon|tampao|amortigua\w*)\b/;
const says = (pattern: RegExp, { label }: Column): boolean => pattern.test(headerWords(label));

/** A long text above the header is a title, which may mention anything. */
const isBuffer = (column: Column): boolean =>
  says(BUFFER, column) || (column.above.length < 20 && BUFFER.test(headerWords(column.above)));

/** `MO` is organic matter in Spanish and Portuguese, and `Mo` is molybdenum. */
function isMolybdenum({ title, label }: Column): boolean {
  if (!/\bmo\b/i.test(title)) return false;
  const unit = unitIn(label);
  return unit ? unit.startsWith('mg') : /\bMo\b/.test(title);
}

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
      named('field|plot|campo|lote|parcela|talhao|gleba'),
    ),
    penalty: vagueness,
  },
  ph: {
    names: [
      /^(?!.*\b(ca ?cl ?2?|kcl|salt|paste|pasta)\b).*\b(p ?h|phw|ph ?h2o)\b/,
      /\bph( ?ca ?cl2?| ?kcl|\b)/,
    ],
    unless: (column) => isBuffer(column) || says(ABOUT, column) || says(/\bcaco3\b/, column),
    strict: true,
  },
  organicMaterial: {
    names: [
      /\b(organic ?mat\w*|org mat\w*|mat\w* org\w*|materiaorganica|s?om|o m)\b/,
      /^(% )?(m ?o|mos)\b/,
      /^(% )?loi\b/,
    ],
    unless: (column) => says(ABOUT, column) || isMolybdenum(column),
    strict: true,
  },
  labileCarbon: {
    names: [/\b((labile|active) c(arbon)?|c(arbono)? (labil|activo|ativo)|pox ?c)\b/],
    unless: (column) => says(ABOUT, column) || says(/microbial/, column),
    strict: true,
  },
  texture: {
    names: whole(
      '(soil )?textur(e|a)( class| del suelo| do solo)?|textural class|class?e textural',
      'texture by feel',
    ),
  },
  target: {
    names: whole(
      'target( name)?|(micro)?organismo?|detector( name)?',
      'diana|objetivo|alvo|assay( name)?|gene?',
    ),
  },
  cq: { names: CQ },
  // An instrument's quantity is per reaction rather than per gram, so it is only read when chosen.
  concentration: { names: whole('(concentration|concentracion|concentracao|conc)( .*)?') },
  unit: { names: whole('units?|unidade?|unidades|umc') },
  comment: { names: whole('comment|comentario') },

  well: { names: whole('well position', 'well|pos|position|pozo|pocillo|poco') },
  dye: { names: whole('fluor|fluorophore|fluoroforo|reporter|dye') },
  task: { names: whole('task|content|tarea|contenido|tarefa|conteudo') },
  omit: { names: whole('omit|omitted|omitir') },
  amplification: { names: whole('amp(lification)? status') },

  test: { names: whole('test|prueba|ensayo|teste|ensaio') },
  strain: { names: whole('(strain|cepa|isolate|aislado|isolado)( (or|o|ou) \\w+)?') },
  antagonist: { names: whole('antagonista?') },
  organismType: { names: whole('(organism )?type|tipo( de organismo)?') },
  hours: { names: whole('(hours?|horas?|time|tiempo|tempo)( h)?') },
  value: { names: whole('value|valor|result|resultado') },
  control: { names: whole('(negative )?controle?( negativo)?|testigo|testemunha') },
  bioControl: { names: whole('bio ?controle?') },
};
