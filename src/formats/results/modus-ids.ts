import { withRatio } from './header';

/** A Modus test id is `S-`, the element, the extraction, and numbers for the solvent and the instrument. */
const TEST_ID = /^S-([A-Z\d+]+)(?:-([^.]*(?:(?<=:\d)\.5)?))?((?:\.\d+)*)/i;

/** Elements whose code in an id is not a header that names the same test. */
const ELEMENTS: Partial<Record<string, string>> = {
  MO: 'Molybdenum',
  AC: 'Active carbon',
  SS: 'Soluble salts',
  CO: 'Cobalt',
  V: 'Vanadium',
};

const EXTRACTIONS: [start: RegExp, method: string][] = [
  [/^B1\b/, 'bray1'],
  [/^B2\b/, 'bray2'],
  [/^BIC\b/, 'olsen'],
  [/^SIK1?$/, 'sikora'],
  [/^SP$/, 'saturatedPaste'],
  [/^KMNO4$/, 'permanganate'],
];

/** The solvents of a pH, which are told by the id's last number. */
const SOLVENTS: Partial<Record<string, string>> = { '07': 'water', '08': 'cacl2' };

/** The header and the method that a result stands for. Its id decides where it has one. */
export function modusTest(element: string, id: string): { title: string; method: string } {
  const [, code, extraction = '', numbers = ''] = TEST_ID.exec(id.toUpperCase()) ?? [];
  if (!code) return { title: /^mo$/i.test(element) ? 'Molybdenum' : element, method: '' };
  // One cation's saturation, or an index, is not the amount that its element names.
  if (code === 'BS' ? extraction : /INDX/.test(extraction)) return { title: id, method: '' };
  if (code === 'PH' && /^\d:/.test(extraction)) {
    const solvent = SOLVENTS[numbers.slice(-2)];
    return { title: 'pH', method: solvent ? withRatio(solvent, extraction) : id };
  }
  const method = EXTRACTIONS.find(([start]) => start.test(extraction))?.[1] ?? extraction;
  return { title: /^texture$/i.test(element) ? element : (ELEMENTS[code] ?? code), method };
}
