import type { ReactElement } from 'react';
import type { PublishedMeasurement } from '../../src/contract/results';
import { SOIL_TESTS, type SoilTest } from '../../src/domain/results';
import { resultWords } from '../../src/i18n/results';
import { Badge } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { usePhrases } from './use-phrases';

function SoilValue({
  test,
  result,
}: {
  test: SoilTest;
  result: PublishedMeasurement;
}): ReactElement | null {
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const [value, detail] = [result.pCTests[test], result.pCTests.details[test]];
  if (value === null) return null;
  const last = result.previous?.pCTests;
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
      </dd>
    </div>
  );
}

export function SoilTests({ result }: { result: PublishedMeasurement }): ReactElement | null {
  const r = useMessages(resultWords);
  const { texture } = result.pCTests;
  if (!texture && SOIL_TESTS.every((test) => result.pCTests[test] === null)) return null;
  return (
    <Section title={r('soil')}>
      <dl className="columns pair">
        {SOIL_TESTS.map((test) => (
          <SoilValue key={test} test={test} result={result} />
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
