import { useMemo, useRef, useState, type ReactElement } from 'react';
import type { Area } from '../../src/contract/areas';
import { contains, extentOf } from '../../src/domain/geometry/boundary';
import type { LatLng } from '../../src/domain/geometry/point';
import type { Marker } from '../../src/map/surface';
import { PHOTO_TYPES, type PhotoIntake } from '../../src/parts/camera/use-photo-intake';
import { areaShape } from '../../src/parts/map/area-shape';
import { MapView } from '../../src/parts/map/map-view';
import { useLocate } from '../../src/parts/map/use-locate';
import { Button, FileButton } from '../../src/ui/button';
import { Badge, Notice, Progress } from '../../src/ui/feedback';
import { ImagePlus, LocateFixed } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { localPhoto } from './draft';
import { messages } from './messages';
import { PointRow } from './point-row';
import type { Points } from './use-points';

interface PointsSectionProps {
  area: Area;
  points: Points;
  intake: PhotoIntake;
}

export function PointsSection({ area, points, intake }: PointsSectionProps): ReactElement {
  const t = useMessages(messages);
  const map = useRef<HTMLDivElement>(null);
  const [placingId, setPlacingId] = useState<string | null>(null);
  const placing = points.all.findIndex(({ id }) => id === placingId);
  const [focus] = useState(() => ({ points: extentOf(area), zoom: 19 }));
  const shapes = useMemo(
    () => areaShape(area, { stroke: '#2f9e5f', fill: '#2f9e5f', fillOpacity: 0.2 }),
    [area],
  );
  const locate = useLocate(({ accuracy, ...location }) => points.add({ location, accuracy }));

  const markers = points.all.flatMap(({ id, location: at }, index): Marker[] => {
    if (!at) return [];
    const [text, title] = [String(index + 1), t('point', { number: index + 1 })];
    return [{ id, at, text, title, kind: contains(area, at) ? 'point' : 'stray', draggable: true }];
  });
  const move = (id: string, location: LatLng): void =>
    points.change(id, { location, accuracy: undefined });

  function onTap(location: LatLng): void {
    if (placingId && placing >= 0) move(placingId, location);
    else points.add({ location });
    setPlacingId(null);
  }

  function addPhotos(files: File[]): void {
    intake.add(files, ({ blob, location, date }) =>
      points.add({ location, photo: localPhoto(blob), ...(date && { date }) }),
    );
  }

  return (
    <Section
      title={t('points')}
      aside={<Badge>{t('pointCount', { count: points.all.length })}</Badge>}
    >
      <div ref={map}>
        <MapView
          inset
          label={t('map')}
          shapes={shapes}
          markers={markers}
          focus={focus}
          onTap={onTap}
          onMarkerDrag={move}
        />
      </div>
      {placing >= 0 && <Notice>{t('placing', { number: placing + 1 })}</Notice>}
      <div className="columns pair">
        <Button icon={LocateFixed} busy={locate.busy} onClick={locate.run}>
          {t('pointHere')}
        </Button>
        <FileButton icon={ImagePlus} accept={PHOTO_TYPES} multiple onFiles={addPhotos}>
          {t('addPhotos')}
        </FileButton>
      </div>
      {intake.progress && <Progress {...intake.progress} showLabel />}
      {points.all.length === 0 ? (
        <p className="muted small">{t('pointsHint')}</p>
      ) : (
        <ol className="divided">
          {points.all.map((point, index) => (
            <PointRow
              key={point.id}
              point={point}
              number={index + 1}
              isOutside={point.location !== null && !contains(area, point.location)}
              onPhoto={(files) =>
                intake.add(files, ({ blob }) =>
                  points.change(point.id, { photo: localPhoto(blob) }),
                )
              }
              onPlace={() => {
                setPlacingId(point.id);
                map.current?.scrollIntoView({ block: 'center' });
              }}
              onDelete={() => points.remove(point.id)}
            />
          ))}
        </ol>
      )}
    </Section>
  );
}
