import { fold } from '../text';

/**
 * Each row is one quantity, and gives each unit's size and other spellings. Units convert only
 * within a row: an amount per volume is not an amount per mass without the soil's density.
 */
const QUANTITIES: [unit: string, size: number, ...spellings: string[]][][] = [
  [
    ['mg/kg', 1, 'ppm', 'ug/g'],
    ['mg/100 g', 10],
    ['g/kg', 1000, 'mg/g'],
    ['%', 10_000, 'dag/kg', 'g/100g', 'percent', 'pct'],
  ],
  [
    ['mg/dm³', 1, 'mg/l', 'ug/ml', 'ug/cm3'],
    ['g/dm³', 1000, 'g/l'],
  ],
  [
    ['mmolc/kg', 1, 'meq/kg'],
    ['cmolc/kg', 10, 'cmol/kg', 'meq/100g'],
  ],
  [
    ['mmolc/dm³', 1, 'mmolc/l', 'meq/l'],
    ['cmolc/dm³', 10, 'cmolc/l', 'cmol/dm3', 'cmol/l', 'meq/100cm3', 'meq/100ml'],
  ],
  [
    ['µS/cm', 1, 'umho/cm', 'umhos/cm'],
    ['mS/m', 10],
    ['dS/m', 1000, 'ms/cm', 'mmho/cm', 'mmhos/cm'],
  ],
  [['lb/ac', 1, 'lb/acre', 'lbs/ac', 'lbs/acre', 'lb/a', 'lbs/a']],
  [['kg/ha', 1]],
  [
    ['copies/g', 1, 'copias/g', 'copy/g', 'genecopies/g'],
    ['copies/mg', 1000, 'copias/mg'],
  ],
  [['CFU/g', 1, 'ufc/g']],
  [['CFU/mL', 1, 'ufc/ml']],
  [
    ['pg DNA/g', 1, 'pgadn/g'],
    ['ng DNA/g', 1000, 'ngadn/g'],
  ],
  [
    ['individuals/kg', 1, 'individuos/kg', 'ind/kg'],
    ['individuals/100 g', 10, 'individuos/100g', 'ind/100g'],
    ['individuals/g', 1000, 'individuos/g', 'ind/g'],
  ],
  [
    [
      'individuals/100 cm³',
      1,
      'individuos/100cm3',
      'ind/100cm3',
      'individuals/100cc',
      'individuos/100cc',
    ],
  ],
];

/** One form for the ways of writing a unit: `mg kg⁻¹`, `MG/KG`, `mg per kg of soil`. */
function spellingOf(unit: string): string {
  return fold(unit.normalize('NFKC'))
    .replaceAll('μ', 'u')
    .replace(/\(\+\)|\(c\)|\+/g, 'c')
    .replace(/ (per|por) /g, '/')
    .replace(/ (of |de )?(soil|suelo|solo)$/, '')
    .replace(/[ .·*]((?:100 ?)?[a-z]+)\^?[-−]([13])$/, (_all, per: string, power: string) =>
      power === '3' ? `/${per}3` : `/${per}`,
    )
    .replace(/[\s^]/g, '');
}

const KNOWN = new Map(
  QUANTITIES.flatMap((units, quantity) =>
    units.flatMap(([unit, size, ...spellings]) =>
      [unit, ...spellings].map((text) => [spellingOf(text), { unit, size, quantity }] as const),
    ),
  ),
);

export const UNITS = QUANTITIES.flat().map(([unit]) => unit);

/** The usual spelling of a unit, or null when the text is no unit that we know. */
export function knownUnit(text: string): string | null {
  return KNOWN.get(spellingOf(text))?.unit ?? null;
}

/** A value in another unit, or null unless that is exact. An unknown unit equals only itself. */
export function convert(value: number, from: string, to: string): number | null {
  const [source, target] = [from, to].map(spellingOf) as [string, string];
  if (source === target) return value;
  const [have, want] = [KNOWN.get(source), KNOWN.get(target)];
  if (!have || have.quantity !== want?.quantity) return null;
  // Rounding removes the binary error that would put 0.07 % just above 0.7 g/kg.
  return have.size === want.size
    ? value
    : Number(((value * have.size) / want.size).toPrecision(15));
}

/** An amount in the smallest unit of its quantity. Two amounts compare if that unit is the same. */
export function inSmallestUnit(value: number, unit: string): { value: number; unit: string } {
  const known = KNOWN.get(spellingOf(unit));
  const smallest = (known && QUANTITIES[known.quantity]?.[0]?.[0]) ?? spellingOf(unit);
  return { value: convert(value, unit, smallest) ?? value, unit: smallest };
}
