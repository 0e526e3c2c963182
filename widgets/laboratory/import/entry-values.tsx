import type { ReactElement } from 'react';
import type { ImportDraft } from '../../../src/contract/laboratory/imports';
import type { Reading } from '../../../src/domain/readings/reading';
import type { StrainTest } from '../../../src/formats/results/model';
import { messages as reviewWords } from '../../../src/parts/column-review/messages';
import { usePhrases } from '../../../src/parts/results/use-phrases';
import { useTestLabel } from '../../../src/parts/results/use-test-label';
import { Notice } from '../../../src/ui/feedback';
import { useFormat, useMessages } from '../../../src/ui/language';
import { newDepth } from './measurements';
import { messages } from './messages';
import { replacedReadings, replacedTests } from './replaced';
import type { Entry } from './use-plan';

const words = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

function useWording() {
  const [t, r] = [useMessages(messages), useMessages(reviewWords)];
  const [format, phrases, label] = [useFormat(), usePhrases(), useTestLabel()];
  return {
    label,
    outcome(reading: Reading): string {
      const cq = reading.cq !== null && `Cq ${format.number(reading.cq, 2)}`;
      const amount = !(cq && reading.value === null) && phrases.amount(reading);
      return [cq, amount, reading.interpretation && phrases.level(reading)]
        .filter(Boolean)
        .join(', ');
    },
    strain(test: StrainTest): string {
      const within =
        'hours' in test
          ? `(${format.number(test.hours)} h)`
          : 'antagonist' in test && test.antagonist && `× ${test.antagonist}`;
      return words(
        `${t(`test.${test.kind}`)}:`,
        test.strain,
        within,
        test.isControl && `(${r('role.control')})`,
      );
    },
  };
}

/** Every value that a result would save. */
export function EntryValues({ entry }: { entry: Entry }): ReactElement {
  const { result, readings } = entry;
  const [format, phrases] = [useFormat(), usePhrases()];
  const { label, outcome, strain } = useWording();

  const organism = (reading: Reading): string => `${label(reading)}: ${outcome(reading)}`;
  const properties = readings
    .filter(({ kind }) => kind === 'property')
    .map((one) => words(label(one), outcome(one)));
  const lines = [
    [...properties, phrases.texture(result.texture)].filter(Boolean).join(' · '),
    ...readings.filter(({ kind }) => kind !== 'property').map(organism),
    ...result.tests.map((test) =>
      words(strain(test), test.value !== null && `= ${format.number(test.value)}`),
    ),
    result.comment,
  ].filter(Boolean);

  return (
    <ul className="muted small">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

/** Each value that saving would replace, beside the one that takes its place. */
export function ReplacedValues({
  entry,
  draft,
}: {
  entry: Entry;
  draft: ImportDraft | undefined;
}): ReactElement | null {
  const { result, readings, sample } = entry;
  const [t, r] = [useMessages(messages), useMessages(reviewWords)];
  const [format, phrases] = [useFormat(), usePhrases()];
  const { label, outcome, strain } = useWording();
  const depth = sample?.depth && newDepth(result, sample);
  const tests = draft?.valuation ? replacedTests(draft.valuation, result.tests) : [];
  const changes = [
    ...replacedReadings(draft?.readings ?? [], readings).map(([old, now]) => [
      `${label(old)}:`,
      outcome(old),
      outcome(now),
    ]),
    ...tests.map(([old, now]) => [
      strain(now),
      format.number(old),
      now.value === null ? '—' : format.number(now.value),
    ]),
    ...[
      [`${r('role.depth')}:`, depth && phrases.depth(sample.depth), depth && phrases.depth(depth)],
      [
        `${r('role.texture')}:`,
        phrases.texture(draft?.texture ?? ''),
        phrases.texture(result.texture),
      ],
      [`${r('role.comment')}:`, draft?.comment, result.comment],
    ].filter(([, old, now]) => old && now && old !== now),
  ];
  if (changes.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>{t('replaces')}</strong>
      <ul className="small">
        {changes.map(([name, old, now], index) => (
          <li key={index}>{words(name, old, '→', now)}</li>
        ))}
      </ul>
    </Notice>
  );
}
