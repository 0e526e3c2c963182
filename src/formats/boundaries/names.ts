import { headerWords } from '../tables/words';

type Properties = Record<string, string>;

const NAME = '(name|nombre|nome|nom|naam|label|title|titulo|rotulo|etiqueta|libelle)';
const FIELD =
  '(field|fld|paddock|block|plot|parcel|area|campo|lote|parcela|predio|potrero|tabla|cuartel|bloque|talhao|talh|gleba|quadra|imovel|parcelle)';
const NUMBER = '(id|no|nr|num|number|numero|code|cod|codigo|clave|cve)';
const OF = ' ?(del? |d[oa] |de la )?';

/** From the likeliest. A bare `id` is a row's number, which is no better than ours. */
const LIKELY = [
  `${FIELD} ?${NAME}|(${NAME}|nm)${OF}${FIELD}`,
  NAME,
  FIELD.replace('area|', ''),
  `${FIELD} ?${NUMBER}|${NUMBER}${OF}${FIELD}`,
  `${NAME} ?\\d|description|descripcion|descricao`,
].map((pattern) => new RegExp(`^(${pattern})$`));

/** A size or a length. `NUM_AREA` is Brazil's header for hectares, and could be a number elsewhere. */
function isMeasure(field: string, values: string[]): boolean {
  const words = headerWords(field);
  if (!values.every((value) => /^[\d.,]+( ?(ha|ac|m2|m²))?$/i.test(value))) return false;
  const fraction = words.includes('area') ? /[.,a-z]/i : /[.,]\d{3}|[a-z]/i;
  return /^num ?area$/.test(words) || values.some((value) => fraction.test(value));
}

/** Every property that some feature has, in the order first met. */
export function fieldsOf(features: readonly Properties[]): string[] {
  const fields = new Set<string>();
  for (const properties of features) for (const key in properties) fields.add(key);
  return [...fields];
}

/** The property that most likely names the fields. One that tells few of them apart comes last. */
export function likeliestName(features: readonly Properties[]): string | null {
  const ranked = fieldsOf(features).flatMap((field) => {
    const rank = LIKELY.findIndex((pattern) => pattern.test(headerWords(field)));
    if (rank < 0) return [];
    const values = features.flatMap((properties) => properties[field] ?? []);
    if (isMeasure(field, values)) return [];
    const tellsApart = new Set(values).size * 2 > features.length;
    if (!tellsApart && rank === LIKELY.length - 1) return [];
    return { field, rank: tellsApart ? rank : rank + LIKELY.length };
  });
  return ranked.sort((a, b) => a.rank - b.rank)[0]?.field ?? null;
}
