import type { ReactElement } from 'react';
import { SOIL_TESTS } from '../../../src/formats/results/soil-tests';
import type { StrainTest } from '../../../src/formats/results/model';
import { useFormat, useMessages } from '../../../src/ui/language';
import type { Finding } from './findings';
import { messages } from './messages';
import type { Entry } from './use-plan';

const words = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** Every value that a result would save. */
export function EntryValues({ entry: { result, findings } }: { entry: Entry }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();

  function finding({
    organism,
    replicates,
    detected,
    cq,
    concentration,
    qualifier,
    unit,
  }: Finding): string {
    const details = [
      cq !== undefined && `Cq ${format.number(cq, 2)}`,
      concentration !== undefined &&
        words((qualifier ?? '') + format.magnitude(concentration), unit ?? organism.unit),
      replicates > 1 && t('wells', { detected, replicates }),
    ].filter(Boolean);
    return `${organism.name}: ${detected === 0 ? t('notDetected') : details.join(', ') || t('detected')}`;
  }
  function strain(test: StrainTest): string {
    const within =
      'hours' in test
        ? `(${format.number(test.hours)} h)`
        : 'antagonist' in test && test.antagonist && `× ${test.antagonist}`;
    const value = test.value !== null && format.number(test.value);
    return words(
      `${t(`test.${test.kind}`)}:`,
      test.strain,
      within,
      test.isControl && `(${t('role.control')})`,
      value && `= ${value}`,
    );
  }
  const soil = SOIL_TESTS.flatMap((test) => {
    const { value, qualifier, unit } = result.soil[test] ?? {};
    return value === undefined
      ? []
      : words(t(`role.${test}`), (qualifier ?? '') + format.number(value), unit);
  });
  const lines = [
    [...soil, result.texture].filter(Boolean).join(' · '),
    ...findings.map(finding),
    ...result.tests.map(strain),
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
