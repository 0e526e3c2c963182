import { clustersOf } from './runs';

/** It knows the words of scripts that are written without spaces, such as Thai. */
const words = new Intl.Segmenter('en', { granularity: 'word' });

/** A line does not start with a space or a closing mark, nor end with an opening one. */
const CLINGS_BACK = /^[\s\p{Pe}\p{Pf}\p{Po}\p{Pd}]/u;
const CLINGS_FORWARD = /[\p{Ps}\p{Pi}\u00a0]$/u;

/** The pieces between which a line may break. */
function piecesOf(paragraph: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of words.segment(paragraph)) {
    const last = pieces.at(-1);
    const clings = last !== undefined && (CLINGS_BACK.test(segment) || CLINGS_FORWARD.test(last));
    pieces.push(clings ? pieces.pop() + segment : segment);
  }
  return pieces;
}

export function wrap(
  paragraph: string,
  width: number,
  widthOf: (text: string) => number,
): string[] {
  const pieces = piecesOf(paragraph).flatMap((piece) =>
    widthOf(piece.trimEnd()) > width ? clustersOf(piece) : piece,
  );
  const lines: string[] = [];
  let [line, taken] = ['', 0];
  for (const piece of pieces) {
    if (line && taken + widthOf(piece.trimEnd()) > width) {
      lines.push(line.trimEnd());
      [line, taken] = ['', 0];
    }
    line += piece;
    taken += widthOf(piece);
  }
  return [...lines, line.trimEnd()];
}

/** As much of a line as fits before an ellipsis. */
export function cutShort(line: string, width: number, widthOf: (text: string) => number): string {
  const kept = clustersOf(line);
  while (kept.length > 0 && widthOf(`${kept.join('')}…`) > width) kept.pop();
  return `${kept.join('').trimEnd()}…`;
}
