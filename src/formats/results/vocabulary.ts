import { testKey } from '../../domain/readings/identity';
import { knownMethod, METHOD_CODES, METHOD_SPELLINGS } from '../../domain/readings/methods';
import { STARTER_ORGANISMS } from '../../domain/readings/organisms';
import { isPropertyCode, PROPERTY_CODES } from '../../domain/readings/properties';
import { isOrganism, type TestKind } from '../../domain/readings/reading';
import { UNITS } from '../../domain/readings/units';
import { fold } from '../../domain/text';
import type { KnownTest } from './model';
import * as spellings from './spellings';

/** What one piece of a header says. */
export interface Piece {
  test?: string;
  kind?: TestKind;
  method?: string;
  /** Of soil to liquid, such as 1:2.5. */
  ratio?: string;
  /** Null for one that is cut short. */
  unit?: string | null;
  isPlant?: boolean;
  isCq?: boolean;
  isDoubtful?: boolean;
}

export type Vocabulary = Map<string, Piece[]>;

/** Headers are often run together, as `MOg/dm³` is, so spaces and most punctuation do not count. */
export function compact(text: string): string {
  return fold(text.normalize('NFKC'))
    .replaceAll('μ', 'u')
    .replace(/(?<=\d),(?=\d)/g, '.')
    .replace(/((?<=\d)[.:](?=\d))|[^\p{L}\d%‰+/]/gu, '$1');
}

type Listed = [spellings: string[], piece: Piece];

const split = (text = ''): string[] => text.split('|');
const property = (test: string): Piece => ({ test, kind: 'property' });

function method(name: string, texts: string[]): Listed {
  const withLinks = ['', 'in ', 'en ', 'em ', 'by ', 'por '].flatMap((link) =>
    texts.map((text) => link + text),
  );
  return [withLinks, { method: name }];
}

/** `mg/kg` is also written `mg_kg`, `mg kg⁻¹` and `mg per kg`. */
function unit(name: string, others: string[] = []): Listed {
  const forms = [name, ...others].flatMap((text) =>
    text.includes('/')
      ? [text, text.replace('/', ''), `${text.replace('/', '')}1`, text.replace('/', 'per')]
      : text,
  );
  return [forms, { unit: name }];
}

function organism(test: string, kind: TestKind, names: readonly string[]): Listed {
  const genus = (name: string): string => name.replace(/ spp?\.?$/, '');
  const forms = names.flatMap((name) => ['', ' sp', ' spp'].map((end) => genus(name) + end));
  return [forms, { test, kind }];
}

/** A genus stands for itself where its listed species are all threats, or all beneficial. */
function genera(): Listed[] {
  const genusOf = ({ test }: { test: string }): string => test.split(' ')[0] ?? test;
  const species = STARTER_ORGANISMS.filter(({ organismType }) => organismType !== 'virus');
  return species
    .filter((one) => !species.some((o) => genusOf(o) === genusOf(one) && o.kind !== one.kind))
    .map((one) => organism(genusOf(one), one.kind, [genusOf(one)]));
}

function builtIn(): Listed[] {
  return [
    ...spellings.TESTS_WITH_METHODS.map(([texts, test, name]): Listed => [
      split(texts),
      { ...property(test), method: name },
    ]),
    ...PROPERTY_CODES.map((code): Listed => [
      [code, ...split(spellings.TEST_SPELLINGS[code])],
      property(code),
    ]),
    ...spellings.DOUBTFUL_TESTS.map(([texts, test]): Listed => [
      split(texts),
      { ...property(test), isDoubtful: true },
    ]),
    ...STARTER_ORGANISMS.map(({ test, kind, synonyms }) =>
      organism(test, kind, [test, ...synonyms]),
    ),
    ...genera(),
    ...METHOD_CODES.map((code) => method(code, [code, ...METHOD_SPELLINGS[code]])),
    ...Object.entries(spellings.METHODS_IN_HEADERS).map(([name, texts]) =>
      method(name, split(texts)),
    ),
    ...Object.entries(spellings.UNITS_IN_HEADERS).map(([name, texts]) => unit(name, split(texts))),
    ...UNITS.map((name) => unit(name)),
    [split(spellings.CUT_UNITS), { unit: null }],
    [split(spellings.PLANT_WORDS), { isPlant: true }],
    [['cq', 'ct'], { isCq: true }],
    [split(spellings.IDLE_WORDS), {}],
  ];
}

function ownPieces({ test, kind, method: name, unit: ownUnit }: KnownTest): Listed[] {
  const starter = STARTER_ORGANISMS.find((one) => testKey(one) === testKey({ test, kind }));
  const names = starter ? [test, starter.test, ...starter.synonyms] : [test];
  const named = isOrganism({ kind })
    ? organism(test, kind, names)
    : ([names, property(test)] as Listed);
  return [
    ...(isPropertyCode(test) ? [] : [named]),
    ...(name && !knownMethod(name) ? [method(name, [name])] : []),
    ...(ownUnit ? [unit(ownUnit)] : []),
  ];
}

/** Every spelling with what it may mean. A laboratory's own names come first. */
export function vocabularyOf(catalogue: readonly KnownTest[]): Vocabulary {
  const vocabulary: Vocabulary = new Map();
  for (const [texts, piece] of [...catalogue.flatMap(ownPieces), ...builtIn()]) {
    for (const text of new Set(texts.map(compact))) {
      if (text) vocabulary.set(text, [...(vocabulary.get(text) ?? []), piece]);
    }
  }
  return vocabulary;
}
