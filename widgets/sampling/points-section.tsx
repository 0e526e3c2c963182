import { useRef, useState, type ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { contains, extentOf } from '../../src/domain/geometry/boundary';
import { DEFAULT_CENTRE, type LatLng } from '../../src/domain/geometry/point';
import { common } from '../../src/i18n/common';
import { sampleWords } from '../../src/i18n/samples';
import type { PhotoIntake } from '../../src/parts/camera/use-photo-intake';
import type { Focus } from '../../src/parts/map/map-view';
import { Button } from '../../src/ui/button';
import { ConfirmDialog } from '../../src/ui/dialog';
import { Badge, Notice } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { localPhoto, type DraftPoint } from './draft';
import { messages } from './messages';
import { DeletedRow, PointRow } from './point-row';
import { PointTools } from './point-tools';
import { PointsMap } from './points-map';
import type { Points } from './use-points';

interface PointsSectionProps {
  area: Area;
  points: Points;
  intake: PhotoIntake;
  onEdit: (pointId: string) => void;
}

type Mode = { is: 'adding' | 'clearing'; id?: undefined } | { is: 'placing'; id: string };

const ADDING: Mode = { is: 'adding' };
const [AREA_ZOOM, POINT_ZOOM] = [17, 30];

function wholeArea(area: Area): Focus {
  const points = extentOf(area);
  return { points: points.length > 0 ? points : [DEFAULT_CENTRE], zoom: AREA_ZOOM };
}

export function PointsSection({ area, points, intake, onEdit }: PointsSectionProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const c = useMessages(common);
  const map = useRef<HTMLDivElement>(null);
  const [mode, setMode] = useState<Mode>(ADDING);
  const [focus, setFocus] = useState(() => wholeArea(area));
  const rest = (): void => setMode(ADDING);

  const chosen = points.all.find(({ id }) => id === mode.id);
  const number = chosen ? points.all.indexOf(chosen) + 1 : 0;
  const isOutside = ({ location }: DraftPoint): boolean => !!location && !contains(area, location);
  const outside = points.all.filter(isOutside).length;
  const unplaced = points.all.filter(({ location }) => !location).length;

  const move = (id: string, location: LatLng): void =>
    points.change(id, { location, accuracy: undefined });

  function onTap(location: LatLng): void {
    if (chosen) move(chosen.id, location);
    else points.add({ location });
    rest();
  }

  function show(next: Focus): void {
    setFocus(next);
    map.current?.scrollIntoView({ block: 'center' });
  }

  const rows = points.all.map((point, index) => (
    <PointRow
      key={point.id}
      point={point}
      number={index + 1}
      isOutside={isOutside(point)}
      onPhoto={(files) =>
        intake.add(files, ({ blob }) => points.change(point.id, { photo: localPhoto(blob) }))
      }
      onEdit={() => onEdit(point.id)}
      onPlace={() => {
        setMode({ is: 'placing', id: point.id });
        show(wholeArea(area));
      }}
      onCentre={() => point.location && show({ points: [point.location], zoom: POINT_ZOOM })}
      onDelete={() => points.remove(point.id)}
    />
  ));
  if (points.removed)
    rows.splice(points.removed.index, 0, <DeletedRow key="deleted" {...points.removed} />);

  return (
    <Section
      title={s('points')}
      aside={<Badge>{s('pointCount', { count: points.all.length })}</Badge>}
    >
      <div ref={map}>
        <PointsMap
          area={area}
          points={points.all}
          focus={focus}
          onCentre={() => setFocus(wholeArea(area))}
          onTap={onTap}
          onMarkerDrag={move}
        />
      </div>
      {chosen && (
        <div className="row">
          <Notice>{t('placing', { number })}</Notice>
          <Button onClick={rest}>{c('cancel')}</Button>
        </div>
      )}
      <PointTools area={area} points={points} intake={intake} />
      {outside > 0 && <Notice tone="warning">{t('outsideCount', { count: outside })}</Notice>}
      {unplaced > 0 && <Notice tone="warning">{t('unplacedCount', { count: unplaced })}</Notice>}
      {rows.length > 0 && <ol className="divided">{rows}</ol>}
      {points.all.length === 0 && <p className="muted small">{t('pointsHint')}</p>}
      {points.all.length > 1 && (
        <Button variant="quiet" onClick={() => setMode({ is: 'clearing' })}>
          {t('deleteAll')}
        </Button>
      )}
      {mode.is === 'clearing' && (
        <ConfirmDialog
          danger
          title={t('deleteAll')}
          confirmLabel={c('delete')}
          onConfirm={() => {
            points.clear();
            rest();
          }}
          onClose={rest}
        >
          {t('deleteAllText')}
        </ConfirmDialog>
      )}
    </Section>
  );
}
