import type { ReactElement } from 'react';
import type { Proposal } from '../../src/contract/advice/proposal';
import { doseIn } from '../../src/i18n/measures';
import { proposalWords } from '../../src/i18n/proposals';
import { useFormat, useMessages } from '../../src/ui/language';
import { DoseTick } from './dose-tick';
import { messages } from './messages';

export function DoseSchedule({ version }: { version: Proposal }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(proposalWords);
  const format = useFormat();
  if (version.totalDose.length === 0) return <p className="muted">{t('noDoses')}</p>;
  return (
    <ol className="divided">
      {version.products.map((weeks, month) => (
        <li key={month} className="dose-month" data-empty={weeks.flat().length === 0}>
          <strong>{p('month', { number: month + 1 })}</strong>
          <ol className="dose-weeks small">
            {weeks.map((doses, week) => (
              <li key={week} data-empty={doses.length === 0}>
                <p className="muted">{p('week', { number: week + 1 })}</p>
                {doses.map(({ strain, dose, unit, appliedOn }) => (
                  <div key={strain._id} className="dose">
                    <p>
                      <strong className="figures">{doseIn(format, dose, unit)}</strong>
                      <br />
                      {strain.name} <span className="muted">{strain.bioactiveBank}</span>
                    </p>
                    {version.isAccepted && (
                      <DoseTick
                        dose={{
                          profitId: version._id,
                          month: month + 1,
                          week: week + 1,
                          productId: strain._id,
                        }}
                        title={[
                          strain.name,
                          p('month', { number: month + 1 }),
                          p('week', { number: week + 1 }),
                        ].join(', ')}
                        appliedOn={appliedOn}
                      />
                    )}
                  </div>
                ))}
              </li>
            ))}
          </ol>
        </li>
      ))}
    </ol>
  );
}
