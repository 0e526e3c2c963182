import { headerWords } from '../tables/words';

type Properties = Record<string, string>;

const NAME = '(name|nombre|nome|nom|naam|label|title|titulo|rotulo|etiqueta|libelle)';
const FIELD =
  '(field|fld|paddock|block|plot|parcel|area|campo|lote|parcela|predio|potrero|tabla|cuartel|bloque|talhao|talh|gleba|quadra|parcelle)';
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
    const distinct = new Set(features.flatMap((properties) => properties[field] ?? [])).size;
    const tellsApart = distinct * 2 > features.length;
    if (!tellsApart && rank === LIKELY.length - 1) return [];
    return { field, rank: tellsApart ? rank : rank + LIKELY.length };
  });
  return ranked.sort((a, b) => a.rank - b.rank)[0]?.field ?? null;
}
