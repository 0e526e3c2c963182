import type { ReactElement } from 'react';
import type { AreaProfileData } from '../../src/contract/results/area-profile';
import { dayOfResult } from '../../src/domain/readings/day';
import { AdviceNote } from '../../src/parts/advice/advice-note';
import { NextSteps } from '../../src/parts/advice/next-steps';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { basisOf } from './readings';

/** What follows from the result that gives the verdict, and what was advised on the others. */
export function AreaAdvice({ profile }: { profile: AreaProfileData }): ReactElement | null {
  const t = useMessages(messages);
  const format = useFormat();
  const { findings, basis } = basisOf(profile.results);
  if (!basis) return null;
  const { soilArea, crops, advice } = profile;
  // The bags of a visit share their date, and advice on any of them is on them all.
  const current = advice.filter(({ resultDate }) => resultDate === basis.date);
  const others = advice.filter((one) => !current.includes(one));
  const subject = {
    sampleId: basis.sample ?? undefined,
    revision: basis.revision ?? undefined,
    areaId: soilArea._id,
    date: dayOfResult(basis),
    name: soilArea.name,
    crop: crops.at(-1)?.crop ?? '',
    threats: findings.threats,
  };

  return (
    <>
      <NextSteps subject={subject} advice={current} />
      {others.length > 0 && (
        <details>
          <summary className="profile-link">{t('otherAdvice')}</summary>
          <div className="card stack">
            {others.map((one) => (
              <AdviceNote key={one._id} advice={one}>
                <p className="muted small">
                  {t('adviceOn', { date: (one.sample ? format.date : format.day)(one.resultDate) })}
                </p>
              </AdviceNote>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
