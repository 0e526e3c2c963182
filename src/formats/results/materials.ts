/** What a sheet says that its samples are of. */
import type { Cell } from '../tables/table';
import { meaningOf } from '../tables/words';

const MATERIAL_WORDS = {
  soil: /^(soil|suelo|solo|tierra|terra)$/,
  plant:
    /^((plant )?tissue|plant|planta|lea(f|ves)|foliar|hojas?|folhas?|petioles?|peciolos?|roots?|raiz|raices|raizes|(tejido|tecido)( vegetal| foliar)?)$/,
  other:
    /^((irrigation )?water|agua( de (riego|irrigacao))?|compost[ao]?|manure|estiercol|esterco|fertili[sz](er|ante))$/,
};

export function materialIn(cell: Cell): keyof typeof MATERIAL_WORDS | undefined {
  return typeof cell === 'string' ? meaningOf(cell, MATERIAL_WORDS) : undefined;
}
