import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { AreaProfileData } from '../../src/contract/results/area-profile';
import { extentOf } from '../../src/domain/geometry/boundary';
import { resultWords } from '../../src/i18n/results';
import { useCropName } from '../../src/parts/crops';
import { areaShape } from '../../src/parts/map/area-shape';
import { MapView } from '../../src/parts/map/map-view';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { AreaStatusBadge } from '../../src/parts/status-badges';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts } from '../../src/ui/layout';
import { messages } from './messages';

interface HeroProps {
  profile: AreaProfileData;
  children: ReactNode;
}

/** Pale, so that the ground shows through, and never a status's green beside a bad result. */
const PAINT = { fill: '#4c9be8', fillOpacity: 0.3 };

export function Hero({ profile, children }: HeroProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  const phrases = usePhrases();
  const cropName = useCropName();
  const { soilArea, points, clientName, crops, results, samples } = profile;
  const map = useMemo(
    () => ({
      shapes: areaShape(soilArea, PAINT),
      markers: points.map((at, index) => ({ id: String(index), at, kind: 'dot' })),
      focus: { points: extentOf(soilArea), zoom: 18 },
    }),
    [soilArea, points],
  );
  const crop = crops.at(-1);
  const due = samples.find(({ status }) => status === 'NOT_STARTED')?.dueDate;
  const texture = results.findLast((result) => result.texture)?.texture;

  return (
    <div className="profile-hero">
      <div className="stack">
        <div>
          <p className="muted small">{clientName}</p>
          <div className="row apart wrap">
            <h2 className="profile-name">{soilArea.name}</h2>
            <AreaStatusBadge status={soilArea.status} />
          </div>
        </div>
        <Facts
          facts={[
            [r('size'), format.hectares(soilArea.areaSize)],
            [r('crop'), crop && cropName(crop.crop)],
            [r('texture'), texture && phrases.texture(texture)],
            [t('resultCount'), results.length],
            [t('nextSample'), due && format.day(due)],
          ]}
        />
        {children}
      </div>
      {map.shapes.length > 0 && <MapView inset label={t('map', soilArea)} {...map} />}
    </div>
  );
}
