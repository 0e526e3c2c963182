import { useState, type ReactElement } from 'react';
import { getArea, type Area } from '../../../src/contract/farms/areas';
import { getDivision, type Division } from '../../../src/contract/farms/divisions';
import { getVisit, type Visit } from '../../../src/contract/sampling/visits';
import { readyToSample } from '../../../src/domain/crop-cycles';
import { failures } from '../../../src/i18n/failures';
import { AreaHeading } from '../../../src/parts/area-heading';
import { LinkButton, Loaded, useQuery } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { Archive, Grid3x3, Sprout } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Page } from '../../../src/ui/layout';
import { Empty } from '../../../src/ui/states';
import { messages as samplingWords } from '../messages';
import { LastVisit } from './last-visit';
import { messages } from './messages';
import { PartsMap } from './parts-map';
import { StartForm } from './start-form';
import { useVisitSteps } from './use-visit-steps';
import { Walk } from './walk';

interface VisitOfProps {
  area: Area;
  division: Division | null;
  stored: Visit | null;
}

function VisitOf({ area, division, stored }: VisitOfProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(samplingWords);
  const failure = useMessages(failures);
  const format = useFormat();
  const { visit, step } = useVisitSteps(stored);
  const [openedAt] = useState(() => new Date().toISOString());
  const areaId = area._id;

  if (division && visit?.endDate === null && visit.divisionId === division._id)
    return <Walk key={visit.divisionId} {...{ area, division, visit, step, openedAt }} />;
  if (area.archived)
    return <Empty icon={Archive} title={area.name} text={failure('area_archived')} />;
  if (!division) {
    return (
      <Empty icon={Grid3x3} title={area.name} text={t('undivided')}>
        <LinkButton variant="primary" intent={{ to: 'divide', areaId }}>
          {t('divide')}
        </LinkButton>
      </Empty>
    );
  }
  return (
    <Page width="narrow">
      <AreaHeading
        name={area.name}
        boundary={null}
        details={[
          t(`count.${division.kind}`, { count: division.parts.length }),
          format.hectares(area.areaSize),
        ]}
      >
        <LinkButton icon={Grid3x3} intent={{ to: 'divide', areaId }}>
          {t('divideAgain')}
        </LinkButton>
      </AreaHeading>
      {division.isOutdated && <Notice tone="warning">{t('outdated')}</Notice>}
      {visit && <LastVisit {...{ areaId, visit, step, openedAt }} />}
      <PartsMap area={area} parts={division.parts} />
      {readyToSample(area.landUse, area.cropCycles.length > 0) ? (
        <StartForm key={visit?._id} {...{ area, division, step }} last={visit} />
      ) : (
        <Empty icon={Sprout} title={failure('crop_cycle_needed')}>
          <LinkButton variant="primary" intent={{ to: 'crop-cycle', areaId }}>
            {s('goToManagement')}
          </LinkButton>
        </Empty>
      )}
    </Page>
  );
}

/** Takes a bag from each part of an area: first what the bags are for, and then the walk. */
export function VisitScreen({ areaId: id }: { areaId: string }): ReactElement {
  const [area, divided, visited] = [
    useQuery(getArea, { id }),
    useQuery(getDivision, { id }),
    useQuery(getVisit, { id }),
  ];
  return (
    <Loaded query={area}>
      {({ soilArea }) => (
        <Loaded query={divided}>
          {({ divided: { division } }) => (
            <Loaded query={visited}>
              {({ visited: { visit } }) => (
                <VisitOf key={id} area={soilArea} division={division} stored={visit} />
              )}
            </Loaded>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
