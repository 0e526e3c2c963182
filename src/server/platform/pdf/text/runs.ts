/** Cuts a line of text into runs of one face and direction, in the order in which they are seen. */
import bidiFactory from 'bidi-js';
import { faceOf, ownFace, type Face, type Font } from './faces';

export interface Run {
  /** As the font's layout must be given it. */
  text: string;
  face: Face;
  isUnprintable: boolean;
}

interface Cluster extends Run {
  level: number;
  /** The layout will turn it around, so it is given from right to left. */
  isTurned: boolean;
}

export type Direction = 'ltr' | 'rtl';

/** Reports put this between separate facts, such as a name and a date. */
const BETWEEN_FACTS = /( +· +)/;
const REPLACEMENT = '\ufffd';
const INVISIBLE = /^[\p{Cc}\p{Default_Ignorable_Code_Point}]+$/u;
/** The layout turns any text in these scripts around, even their digits, and no other. */
export const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u;

const bidi = bidiFactory();
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function clustersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** That of a paragraph's first letter. */
export function directionOf(paragraph: string): Direction {
  return bidi.getEmbeddingLevels(paragraph).paragraphs[0]?.level === 1 ? 'rtl' : 'ltr';
}

function drawable(cluster: string, level: number, font: Font): Run {
  const text = (level % 2 === 1 && bidi.getMirroredCharacter(cluster)) || cluster;
  const face = faceOf(text, font);
  if (face) return { text, face, isUnprintable: false };
  return { text: REPLACEMENT, face: ownFace('regular'), isUnprintable: true };
}

function belongTogether(one: Cluster, other: Cluster): boolean {
  return (
    one.face === other.face &&
    one.level === other.level &&
    one.isTurned === other.isTurned &&
    one.isUnprintable === other.isUnprintable
  );
}

function runsOfPart(line: string, font: Font, direction: Direction): Run[] {
  const embedding = bidi.getEmbeddingLevels(line, direction);
  const clusters = new Map<number, Cluster>();
  for (const { segment, index } of graphemes.segment(line)) {
    if (INVISIBLE.test(segment)) continue;
    const level = embedding.levels[index] ?? 0;
    const run = drawable(segment, level, font);
    clusters.set(index, { ...run, level, isTurned: RIGHT_TO_LEFT.test(run.text) });
  }

  const runs: Cluster[] = [];
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const [cluster, last] = [clusters.get(index), runs.at(-1)];
    if (!cluster) continue;
    if (!last || !belongTogether(last, cluster)) runs.push(cluster);
    else last.text = cluster.isTurned ? cluster.text + last.text : last.text + cluster.text;
  }
  return runs;
}

/** Separate facts keep their order, and each has its own direction, so a name cannot turn a date around. */
export function runsOf(line: string, font: Font, direction: Direction): Run[] {
  const parts = line.split(BETWEEN_FACTS);
  const isOneWay = parts.every((part) => BETWEEN_FACTS.test(part) || directionOf(part) === 'rtl');
  if (parts.length === 1 || isOneWay) return runsOfPart(line, font, direction);
  return parts.flatMap((part) => runsOfPart(part, font, directionOf(part)));
}
