import type { ReactElement } from 'react';
import { getAreaProfile } from '../../src/contract/results/area-profile';
import { FieldMaps } from '../../src/parts/field-map';
import { Loaded, useQuery } from '../../src/runtime';
import { Page } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { AreaAdvice } from './area-advice';
import { Hero } from './hero';
import { Applications, CropHistory, SampleHistory } from './history';
import { PastResults } from './past-results';
import { ShareButton } from './share-button';
import { Standing } from './standing';
import css from './styles.css?inline';
import { Timeline } from './timeline';

export interface AreaProfileProps {
  areaId: string;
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
            <Standing profile={profile} />
          </Hero>
          <AreaAdvice profile={profile} />
          {profile.results.some(({ location }) => location) && <FieldMaps areaId={areaId} />}
          <PastResults profile={profile} />
          {profile.results.length > 0 && <Timeline profile={profile} />}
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
