/** The pieces that a test's header is made of, in English, Spanish and Portuguese. */
import type { MethodCode } from '../../domain/readings/methods';
import type { PropertyCode } from '../../domain/readings/properties';

/** Besides each test's code. Spaces, case and accents do not count. */
export const TEST_SPELLINGS: Record<PropertyCode, string> = {
  ph: 'ph value|valor de ph',
  bufferPh: 'bph|buffer|buffer index|ph buf|buf ph|tampon|tampao|amortiguador',
  acidity: 'h+al|al+h|h al|acidez|acidez potencial|potential acidity',
  al: 'aluminium|aluminum|aluminio|al3+|al+3|exal',
  ec: 'ce|electrical conductivity|conductivity|conductividad|conductividad electrica|condutividade|condutividade eletrica|soluble salts|s salts',
  organicMatter: 'om|som|mos|org matter|org mat|materia organica|mat org|mat organica',
  organicCarbon:
    'oc|soc|toc|cot|organic c|org c|c org|c organico|total organic carbon|carbono organico|carbono organico total',
  labileCarbon:
    'labile c|active c|active carbon|carbono labil|carbono activo|carbono ativo|c labil',
  n: 'tn|nt|total n|n total|nitrogen|total nitrogen|nitrogeno|nitrogeno total|nitrogenio|nitrogenio total',
  no3: 'nitrate|nitrates|nitrato|nitratos|nitrate nitrogen|nitrogeno nitrico|nitrogenio nitrico',
  nh4: 'nh4+|ammonium|amonio|ammonium nitrogen|nitrogeno amoniacal|nitrogenio amoniacal',
  p: 'phosphorus|phosphorous|fosforo',
  k: 'potassium|potasio|potassio|k+|exk',
  ca: 'calcium|calcio|ca2+|ca+2|ca++|exca',
  mg: 'magnesium|magnesio|mg2+|mg+2|mg++|exmg',
  s: 'sulphur|sulfur|azufre|enxofre|so4 s|s so4|sulfate s|sulphate s',
  b: 'boron|boro',
  cu: 'copper|cobre',
  fe: 'iron|hierro|ferro',
  mn: 'manganese|manganeso|manganes',
  zn: 'zinc|zinco',
  mo: 'molybdenum|molibdeno|molibdenio',
  cl: 'chloride|cloruro|cloruros|cloreto|cloro',
  cec: 'ctc|cic|ctc total|cation exchange capacity|capacidad de intercambio cationico|capacidade de troca de cations|capacidade de troca cationica|cec/sum of cations',
  baseSaturation:
    'v|bs|base sat|saturacion de bases|saturacao por bases|saturacao de bases|sat bases',
  na: 'sodium|sodio|na+|exna',
  sand: 'arena|areia|areia total',
  silt: 'limo|silte',
  clay: 'arcilla|argila',
};

/** Names that say the method as well. */
export const TESTS_WITH_METHODS: [spellings: string, test: PropertyCode, method: string][] = [
  ['wph|phw', 'ph', 'water'],
  ['smp|indice smp', 'bufferPh', 'smp'],
  ['sikora', 'bufferPh', 'sikora'],
  ['woodruff|wdrf', 'bufferPh', 'Woodruff'],
  ['adams evans', 'bufferPh', 'Adams-Evans'],
  ['loi', 'organicMatter', 'lossOnIgnition'],
  ['poxc', 'labileCarbon', 'permanganate'],
  ['tkn', 'n', 'kjeldahl'],
  ['p1|bray p1', 'p', 'bray1'],
  ['p2|bray p2', 'p', 'bray2'],
  ['mehlich p iii', 'p', 'mehlich3'],
  ['ece', 'ec', 'saturatedPaste'],
  ['ecec|cice|effective cec|cic efectiva|ctc efetiva', 'cec', 'ECEC'],
];

/** Abbreviations that often mean this test, and sometimes another. */
export const DOUBTFUL_TESTS: [spellings: string, test: PropertyCode][] = [
  ['sat', 'baseSaturation'],
  ['arg', 'clay'],
  ['are', 'sand'],
  ['co', 'organicCarbon'],
  ['so4|sulfate|sulphate|sulfato', 's'],
];

/** Besides the spellings that a method has everywhere. */
export const METHODS_IN_HEADERS: Partial<Record<MethodCode | (string & {}), string>> = {
  olsen: 'bic|hco3',
  resin: 'res',
  kcl: '2 n kcl|2 m kcl',
  cacl2: 'cacl2 0.01 m',
  saturatedPaste: 'paste|pasta|sat pas',
  Bray: 'bray',
  Mehlich: 'mehlich|melich|meh',
  Morgan: 'morgan',
  H3A: 'h3a',
  HCl: 'hcl',
  Salt: 'salt',
  'pH 7': 'ph 7|ph 7.0|a ph 7|a ph 7.0|at ph 7',
};

/** Units as they are reported, with the ways in which headers shorten them. The usual ones are known too. */
export const UNITS_IN_HEADERS: Record<string, string> = {
  '%': 'pct|percent|porcentaje|g/100g',
  ppm: 'ppm c',
  'mg/kg': 'mg c/kg|ug/g',
  'g/kg': '‰|g c/kg|mg/g',
  'dag/kg': '',
  'mg/dm³': 'mg/dm',
  'mg/L': '',
  'g/dm³': 'g/dm|g/l',
  'cmolc/kg': 'cmol/kg|cmol+/kg',
  'cmolc/dm³': 'cmolc/dm|cmol/dm3|cmol+/dm3|cmolc/l|cmol+/l',
  'mmolc/dm³': 'mmolc/dm',
  'meq/100 g': 'me/100g',
  'meq/100 mL': 'meq/100cm3',
  'meq/L': '',
  'mS/cm': '',
  'mmhos/cm': 'mmho/cm',
  'lb/ac': 'lbs/ac|lb/a|lbs/a|lb/acre|lbs/acre',
  'copies/g': 'copias/g',
  'CFU/g': 'ufc/g',
  'CFU/mL': 'ufc/ml',
  'individuals/100 g': 'individuos/100g|ind/100g',
  'individuals/100 cm³': 'individuos/100cm3|ind/100cm3|ind/100cc',
};

/** What is left of a unit where a program has cut the header short. */
export const CUT_UNITS = 'cmolc|cmolc/|mmolc|mmolc/';

export const PLANT_WORDS =
  'plant tissue|tissue|leaf|foliar|tejido vegetal|tejido|tecido vegetal|tecido';

/** Words that change nothing about which test it is. */
export const IDLE_WORDS = [
  'soil|of soil|suelo|del suelo|de suelo|solo|do solo|de solo',
  'available|disponible|disponivel|extractable|extraible',
  'exchangeable|exch|intercambiable|trocavel',
  'icp|icap',
  'none|s.u.|units|ph units|unitless|n/a',
].join('|');
