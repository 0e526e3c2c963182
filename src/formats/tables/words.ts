import { fold } from '../../domain/text';

/** A header or keyword as plain words: `Matéria_Orgânica (%)` and `MateriaOrganica %` are the same. */
export function headerWords(text: string): string {
  const spaced = text.normalize('NFKC').replace(/(\p{Ll}{2})(\p{Lu})/gu, '$1 $2');
  return fold(spaced.replace(/[%#]/g, ' $& ').replace(/[^\p{L}\p{M}\p{N}%#]+/gu, ' '));
}

/** Which of several things a word means, in any of our languages. */
export function meaningOf<Meaning extends string>(
  text: string,
  patterns: Record<Meaning, RegExp>,
): Meaning | undefined {
  const words = headerWords(text);
  return (Object.keys(patterns) as Meaning[]).find((meaning) => patterns[meaning].test(words));
}

export const YES_OR_NO = {
  yes: /^(yes|y|si|sim|s|true|verdadero|verdadeiro|x|1)$/,
  no: /^(no|n|nao|false|falso|0|)$/,
};
