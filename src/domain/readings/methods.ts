import { fold } from '../text';

/** The methods that we know, each with its other spellings. Any other text is a method of its own. */
export const METHOD_SPELLINGS = {
  water: ['h2o', 'agua', 'in water', 'en agua', 'em agua'],
  cacl2: ['calcium chloride', 'cloruro de calcio', 'cloreto de calcio', 'cacl', '0.01 M CaCl2'],
  kcl: ['potassium chloride', 'cloruro de potasio', 'cloreto de potassio', '1 M KCl', '1 N KCl'],
  smp: ['indice smp', 'smp buffer'],
  sikora: [],
  saturatedPaste: ['sat paste', 'pasta saturada', 'extracto de saturacion', 'extrato de saturacao'],
  olsen: ['sodium bicarbonate', 'bicarbonate', 'nahco3'],
  bray1: ['bray i', 'bray p1', 'weak bray'],
  bray2: ['bray ii', 'bray p2', 'strong bray'],
  mehlich1: ['mehlich i', 'melich 1', 'm1'],
  mehlich3: ['mehlich iii', 'melich 3', 'm3'],
  resin: ['resina'],
  ammoniumAcetate: ['nh4oac', 'nh4ac', 'acetato de amonio'],
  dtpa: [],
  hotWater: ['agua caliente', 'agua quente'],
  walkleyBlack: ['wb', 'walkley and black', 'walkley y black'],
  lossOnIgnition: ['loi', 'perdida por ignicion', 'perda por ignicao'],
  combustion: ['dry combustion', 'dumas', 'combustao'],
  kjeldahl: [],
  permanganate: ['poxc', 'permanganato'],
  qpcr: ['real-time pcr', 'pcr en tiempo real', 'pcr em tempo real'],
  plateCount: ['conteo en placa', 'recuento en placa', 'contagem em placa'],
} satisfies Record<string, string[]>;

export type MethodCode = keyof typeof METHOD_SPELLINGS;
export const METHOD_CODES = Object.keys(METHOD_SPELLINGS) as MethodCode[];

/** Punctuation stays between digits, so that 1:2.5 and 1:25 remain two methods. */
function spellingOf(method: string): string {
  return fold(method.normalize('NFKC'))
    .replace(/(\d),(?=\d)/g, '$1.')
    .replace(/(\d[.:](?=\d))|[^\p{L}\d]/gu, '$1');
}

const KNOWN = new Map(
  METHOD_CODES.flatMap((code) =>
    [code, ...METHOD_SPELLINGS[code]].map((text) => [spellingOf(text), code] as const),
  ),
);

/** The method that the whole text names, if we know it. */
export function knownMethod(text: string): MethodCode | null {
  return KNOWN.get(spellingOf(text)) ?? null;
}

/** The same for every spelling of one method. It is empty when no method was stated. */
export function methodKey(text: string): string {
  const spelling = spellingOf(text);
  return KNOWN.get(spelling) ?? spelling;
}
