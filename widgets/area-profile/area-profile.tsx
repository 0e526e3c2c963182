import type { ReactElement } from 'react';
import { getAreaProfile, type AreaProfileData } from '../../src/contract/results/area-profile';
import { findingsOf } from '../../src/domain/findings';
import { Verdict } from '../../src/parts/results/verdict';
import { Link, LinkButton, Loaded, useAccess, useQuery } from '../../src/runtime';
import { ChartLine } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { Hero } from './hero';
import { Applications, CropHistory, SampleHistory } from './history';
import { messages } from './messages';
import { ShareButton } from './share-button';
import css from './styles.css?inline';
import { Timeline } from './timeline';

export interface AreaProfileProps {
  areaId: string;
}

function Latest({ profile }: { profile: AreaProfileData }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const maySample = useAccess().can('fieldWork');
  const [latest, previous] = profile.measurements.toReversed();
  if (!latest) {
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
  const findings = findingsOf(latest.microbiological, previous?.microbiological ?? null);
  return (
    <Verdict findings={findings} previousDate={previous?.date}>
      <Link
        className="profile-link"
        intent={{ to: 'result', folio: latest.folio, sampleId: latest.sample }}
      >
        {t('openLatest', { date: format.date(latest.date) })}
      </Link>
    </Verdict>
  );
}

/** Everything known about one field, and how its soil has changed. */
export function AreaProfile({ areaId }: AreaProfileProps): ReactElement {
  useStyles(css);
  return (
    <Loaded query={useQuery(getAreaProfile, { areaId })}>
      {(profile) => (
        <Page key={areaId}>
          <ShareButton areaId={areaId} />
          <Hero profile={profile}>
            <Latest profile={profile} />
          </Hero>
          {profile.measurements.length > 0 && <Timeline profile={profile} />}
          <div className="columns profile-columns">
            <SampleHistory profile={profile} />
            <div className="stack">
              <CropHistory profile={profile} />
              <Applications profile={profile} />
            </div>
          </div>
        </Page>
      )}
    </Loaded>
  );
}
