import type { ReactElement } from 'react';
import { getArea, type Area } from '../../src/contract/farms/areas';
import { readyToSample } from '../../src/domain/crop-cycles';
import { isId } from '../../src/domain/ids';
import { failures } from '../../src/i18n/failures';
import { usePackages } from '../../src/parts/samples/use-packages';
import { ApiError, LinkButton, Loaded, useDraft, useQuery } from '../../src/runtime';
import { Archive, Sprout } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty, Loading } from '../../src/ui/states';
import { SAMPLE_DRAFT } from './draft';
import { messages } from './messages';
import { SamplingForm } from './sampling-form';

function SamplingOf({ area, continued }: { area: Area; continued?: string }): ReactElement {
  const t = useMessages(messages);
  const failure = useMessages(failures);
  const offer = usePackages(area.client);
  const draft = useDraft(SAMPLE_DRAFT, area._id);

  if (!readyToSample(area.landUse, area.cropCycles.length > 0)) {
    return (
      <Empty icon={Sprout} title={area.name} text={failure('crop_cycle_needed')}>
        <LinkButton variant="primary" intent={{ to: 'crop-cycle', areaId: area._id }}>
          {t('goToManagement')}
        </LinkButton>
      </Empty>
    );
  }
  if (!draft) return <Loading />;
  // A sample that was begun before its area was archived can still be finished.
  if (area.archived && draft.state.points.length === 0) {
    return <Empty icon={Archive} title={area.name} text={failure('area_archived')} />;
  }
  // A sample that is in its bag must never wait for a list of packages.
  const isOutOfReach = offer.error instanceof ApiError && !offer.error.isFinal;
  const packages = offer.data?.packages ?? (isOutOfReach ? null : undefined);
  return (
    <Loaded query={{ ...offer, data: packages }}>
      {(offered) => (
        <SamplingForm area={area} offered={offered} draft={draft} continued={continued} />
      )}
    </Loaded>
  );
}

interface SamplingProps {
  areaId: string;
  /** The id of an open sample to go on with. */
  continued?: string;
}

export function Sampling({ areaId, continued = '' }: SamplingProps): ReactElement {
  return (
    <Loaded query={useQuery(getArea, { id: areaId })}>
      {({ soilArea }) => (
        <SamplingOf
          key={areaId}
          area={soilArea}
          continued={isId(continued) ? continued : undefined}
        />
      )}
    </Loaded>
  );
}
