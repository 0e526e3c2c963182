import type { ReactElement } from 'react';
import type { Run } from '../../../src/contract/laboratory/run';
import { groupBy } from '../../../src/domain/group';
import { isSameValue } from '../../../src/domain/runs/amounts';
import { isHeld } from '../../../src/domain/runs/flags';
import { resultWords } from '../../../src/i18n/results';
import { Link } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { useHoldText } from '../holds';
import { messages as labWords } from '../messages';
import { useValueText } from './findings';
import { messages } from './messages';

/** The published results that rest on a run, and those of them that it no longer bears out. */
export function Published({ run }: { run: Run }): ReactElement | null {
  const t = useMessages(messages);
  const [l, r] = [useMessages(labWords), useMessages(resultWords)];
  const [valueText, holdText] = [useValueText(), useHoldText()];
  const samples = new Map(run.members.map(({ sampleId, sample }) => [sampleId, sample]));
  const resting = run.results.filter(({ published }) => published);
  const stale = resting.filter((one) => !isSameValue(one.published, one.value) || isHeld(one));
  const ids = [...new Set(resting.map(({ sampleId }) => sampleId))];
  const folios = groupBy(ids, (sampleId) => samples.get(sampleId)?.folio);
  if (resting.length === 0) return null;
  return (
    <Section title={t('resting')}>
      {stale.length > 0 && (
        <Notice tone="warning">
          <p>{t('stale')}</p>
          <ul className="small">
            {stale.map((result) => (
              <li key={result.sampleId + result.test}>
                <Link intent={{ to: 'worksheet', sampleId: result.sampleId }}>
                  {samples.get(result.sampleId)?.name ?? t('formerSample')}
                </Link>
                , <em>{result.test}</em>: {valueText(result.published)} → {valueText(result.value)}{' '}
                {holdText(result)}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      <ul className="row wrap roomy">
        {Array.from(folios, ([folio, own]) =>
          folio ? (
            <li key={folio}>
              <Link intent={{ to: 'result', folio, sampleId: own[0] }}>
                {r('folio', { folio })}
              </Link>{' '}
              <span className="muted">({l('sampleCount', { count: own.length })})</span>
            </li>
          ) : null,
        )}
      </ul>
    </Section>
  );
}
