import type { ReactElement } from 'react';
import type { Measurement } from '../../contract/results/measurement';
import { SOIL_TESTS, type SoilTest } from '../../domain/results';
import { resultWords } from '../../i18n/results';
import { Badge } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { usePhrases } from './use-phrases';

interface SoilTestsProps {
  tests: Measurement['pCTests'];
  /** Those of the area's sample before. */
  last: Measurement['pCTests'] | undefined;
}

function SoilValue({
  test,
  tests,
  last,
}: SoilTestsProps & { test: SoilTest }): ReactElement | null {
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const [value, detail] = [tests[test], tests.details[test]];
  if (value === null) return null;
  const before = last?.[test] ?? null;
  return (
    <div>
      <dt className="muted small">{r(`test.${test}`)}</dt>
      <dd>
        <p className="soil-value figures">{phrases.soilValue(value, detail)}</p>
        <div className="row wrap">
          {detail?.level && (
            <Badge tone={detail.level === 'medium' ? 'good' : 'warning'}>
              {phrases.soilLevel(test, detail.level)}
            </Badge>
          )}
          {last && before !== null && (
            <span className="muted small">
              {r('before', { value: phrases.soilValue(before, last.details[test]) })}
            </span>
          )}
        </div>
        {detail?.method && <p className="muted small">{detail.method}</p>}
      </dd>
    </div>
  );
}

export function SoilTests({ tests, last }: SoilTestsProps): ReactElement | null {
  const r = useMessages(resultWords);
  const { texture } = tests;
  if (!texture && SOIL_TESTS.every((test) => tests[test] === null)) return null;
  return (
    <Section title={r('soil')}>
      <dl className="columns pair">
        {SOIL_TESTS.map((test) => (
          <SoilValue key={test} test={test} tests={tests} last={last} />
        ))}
        {texture && (
          <div>
            <dt className="muted small">{r('texture')}</dt>
            <dd className="soil-value" data-words>
              {texture}
            </dd>
          </div>
        )}
      </dl>
    </Section>
  );
}
