import type { ReactElement } from 'react';
import type { Area } from '../../contract/farms/areas';
import { contains, type Boundary } from '../../domain/geometry/boundary';
import type { WholeOutline } from '../../domain/geometry/given-outline';
import type { LatLng } from '../../domain/geometry/point';
import { Notice } from '../../ui/feedback';
import { useFormat, useMessages } from '../../ui/language';
import { OutlineThumb } from '../../ui/outline-thumb';
import { useStyles } from '../../ui/styles';
import css from './comparison.css?inline';
import { messages } from './messages';

interface Placed {
  boundary: Boundary;
  points: readonly LatLng[];
}

/** Names the planned points that an outline leaves out. */
export function DroppedPoints({ boundary, points }: Placed): ReactElement | null {
  const t = useMessages(messages);
  const names = points.flatMap((at, index) =>
    contains(boundary, at) ? [] : t('point', { number: index + 1 }),
  );
  if (names.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>{t('dropped', { count: names.length })}</p>
      <p className="small">{names.join(' · ')}</p>
    </Notice>
  );
}

type Version = Placed & { detail: string };

function SideBySide(versions: { yours: Version; theirs: Version }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  return (
    <div className="area-versions">
      {(['yours', 'theirs'] as const).map((side) => (
        <div key={side}>
          <OutlineThumb boundary={versions[side].boundary} points={versions[side].points} />
          <h3>{t(side)}</h3>
          <p className="muted figures">{versions[side].detail}</p>
        </div>
      ))}
    </div>
  );
}

/** The user's outline beside the one that the area has now. */
export function OutlineComparison(props: { area: Area; outline: WholeOutline }): ReactElement {
  const { area, outline } = props;
  const t = useMessages(messages);
  const format = useFormat();
  const points = area.targetLocations;
  return (
    <>
      <p>{t('outlineConflict')}</p>
      <SideBySide
        yours={{ boundary: outline, points, detail: format.hectares(outline.areaSize) }}
        theirs={{ boundary: area, points, detail: format.hectares(area.areaSize) }}
      />
      <DroppedPoints boundary={outline} points={points} />
    </>
  );
}

/** The user's plan beside the one that the area has now, both on its present outline. */
export function PlanComparison(props: { area: Area; points: readonly LatLng[] }): ReactElement {
  const { area, points } = props;
  const t = useMessages(messages);
  const version = (of: readonly LatLng[]): Version => ({
    boundary: area,
    points: of,
    detail: t('points', { count: of.length }),
  });
  return (
    <>
      <p>{t('planConflict')}</p>
      <SideBySide yours={version(points)} theirs={version(area.targetLocations)} />
      <DroppedPoints boundary={area} points={points} />
    </>
  );
}
