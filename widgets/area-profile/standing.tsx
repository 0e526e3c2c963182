import type { ReactElement } from 'react';
import type { AreaProfileData } from '../../src/contract/results/area-profile';
import { daysBetween, localDay } from '../../src/domain/dates';
import { dayOfResult } from '../../src/domain/readings/day';
import { findingsOf } from '../../src/domain/readings/findings';
import { latestOf } from '../../src/domain/readings/series';
import { resultWords } from '../../src/i18n/results';
import { Verdict } from '../../src/parts/results/verdict';
import { Link, LinkButton, useAccess } from '../../src/runtime';
import { ChartLine } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { messages } from './messages';
import { readingsOf } from './readings';

/** The area's worst current threat over all its series, and the result that says so. */
export function Standing({ profile }: { profile: AreaProfileData }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  const maySample = useAccess().can('fieldWork');
  const newest = profile.results.at(-1);
  if (!newest) {
    return (
      <Empty icon={ChartLine} title={t('noResults')} text={t('noResultsText')}>
        {maySample && (
          <LinkButton intent={{ to: 'territory', areaId: profile.soilArea._id }}>
            {t('goToMap')}
          </LinkButton>
        )}
      </Empty>
    );
  }
  const latest = latestOf(readingsOf(profile.results)).sort((a, b) => b.date.localeCompare(a.date));
  const findings = findingsOf(latest);
  const basis = findings.threats[0] ?? latest.find(({ kind }) => kind === 'threat') ?? newest;
  const { folio, sample, source } = basis;
  const day = dayOfResult(basis);
  const isOld = daysBetween(day, localDay()) > profile.oldAfterDays;
  return (
    <Verdict findings={findings} isOld={isOld}>
      {isOld && <p>{t('old', { days: profile.oldAfterDays })}</p>}
      {source !== null && (
        <p className="small">{`${r('imported', { source })}, ${format.day(day)}`}</p>
      )}
      {folio && sample && (
        <Link className="profile-link" intent={{ to: 'result', folio, sampleId: sample }}>
          {t('openLatest', { date: format.day(day) })}
        </Link>
      )}
    </Verdict>
  );
}
