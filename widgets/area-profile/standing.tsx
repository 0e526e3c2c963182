import type { ReactElement } from 'react';
import type { AreaProfileData } from '../../src/contract/results/area-profile';
import { localDay } from '../../src/domain/dates';
import { dayOfResult } from '../../src/domain/readings/day';
import { isOld } from '../../src/domain/readings/standing';
import { resultWords } from '../../src/i18n/results';
import { Verdict } from '../../src/parts/results/verdict';
import { Link, LinkButton, useAccess } from '../../src/runtime';
import { ChartLine } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { messages } from './messages';
import { basisOf } from './readings';

/** The area's worst current threat over all its series, and the result that says so. */
export function Standing({ profile }: { profile: AreaProfileData }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  const maySample = useAccess().can('fieldWork');
  const { findings, basis } = basisOf(profile.results);
  if (!basis) {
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
  const { folio, sample, source } = basis;
  const day = dayOfResult(basis);
  const { oldAfterDays } = profile;
  return (
    <Verdict
      findings={findings}
      olderThan={isOld(day, localDay(), oldAfterDays) ? oldAfterDays : undefined}
    >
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
