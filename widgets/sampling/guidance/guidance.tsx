import { useMemo, useState, type ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import { extentOf } from '../../../src/domain/geometry/boundary';
import type { LatLng } from '../../../src/domain/geometry/point';
import { targetFor, targetsLeft } from '../../../src/domain/guidance';
import { sampleWords } from '../../../src/i18n/samples';
import { PHOTO_TYPES, type PhotoIntake } from '../../../src/parts/camera/use-photo-intake';
import { MapView, type Focus } from '../../../src/parts/map/map-view';
import { FixStatus } from '../../../src/parts/position/fix-status';
import { fixIn, useLivePosition } from '../../../src/parts/position/use-live-position';
import { Button, FileButton, IconButton } from '../../../src/ui/button';
import { Dialog } from '../../../src/ui/dialog';
import { Progress } from '../../../src/ui/feedback';
import { Camera, LocateFixed, MapPinPlus, SkipForward, Undo2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { useStyles } from '../../../src/ui/styles';
import { localPhoto } from '../draft';
import type { CheckFix } from '../use-fix-check';
import type { Points } from '../use-points';
import css from './guidance.css?inline';
import { Heading } from './heading';
import { guidanceLayers } from './layers';
import { messages } from './messages';

interface GuidanceProps {
  area: Area;
  points: Points;
  intake: PhotoIntake;
  checkFix: CheckFix;
  onClose: () => void;
}

const CLOSE_ZOOM = 19;

/** Leads the sampler from point to point of the area's plan, and records a core with one tap. */
export function Guidance({ area, points, intake, checkFix, onClose }: GuidanceProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const position = useLivePosition();
  const fix = fixIn(position);
  const [focus, setFocus] = useState<Focus>(() => ({ points: extentOf(area), zoom: CLOSE_ZOOM }));
  /** Where in the plan the walk is. Points that were passed over come round again at the end. */
  const [from, setFrom] = useState(0);

  const targets = area.targetLocations;
  const left = useMemo(() => targetsLeft(targets, points.all), [targets, points.all]);
  const next: LatLng | undefined = left.find((at) => targets.indexOf(at) >= from) ?? left[0];
  const done = targets.length - left.length;
  const last = points.all.at(-1);
  const layers = useMemo(
    () => guidanceLayers({ area, cores: points.all, left, next, fix }),
    [area, points.all, left, next, fix],
  );

  function record(): void {
    if (!fix) return;
    const target = targetFor(fix, { next, left, last });
    checkFix(fix, () => {
      points.addAt(fix, target);
      if (target) setFrom(targets.indexOf(target));
    });
  }

  function addPhoto(files: File[]): void {
    if (last) intake.add(files, ({ blob }) => points.change(last.id, { photo: localPhoto(blob) }));
  }

  return (
    <Dialog title={area.name} onClose={onClose} wide>
      <div className="guidance">
        <Heading
          fix={fix}
          next={next}
          number={next ? targets.indexOf(next) + 1 : 0}
          total={targets.length}
        />
        <MapView
          {...layers}
          label={s('map')}
          focus={focus}
          controls={
            <IconButton
              icon={LocateFixed}
              label={t('centre')}
              disabled={!fix}
              onClick={() =>
                fix && setFocus({ points: next ? [fix, next] : [fix], zoom: CLOSE_ZOOM })
              }
            />
          }
        />
        <FixStatus position={position} whenPoor={t('whenPoor')} otherwise={t('otherwise')} />
        <div className="row">
          <div className="grow">
            <p className="small" role="status">
              {t('recorded', { count: points.all.length })}
            </p>
            {targets.length > 0 && (
              <Progress percent={(100 * done) / targets.length} label={t('progress')} />
            )}
          </div>
          <FileButton
            icon={Camera}
            label={t('photoOfLast')}
            accept={PHOTO_TYPES}
            capture
            disabled={!last}
            busy={intake.progress !== null}
            onFiles={addPhoto}
          />
          <IconButton
            icon={Undo2}
            label={t('undo')}
            // A point with a photo or notes is deleted from the list, where they can be seen.
            disabled={!last || Boolean(last.photo ?? last.description)}
            onClick={() => last && points.remove(last.id)}
          />
          <IconButton
            icon={SkipForward}
            label={t('skip')}
            disabled={left.length < 2}
            onClick={() => next && setFrom(targets.indexOf(next) + 1)}
          />
        </div>
        <Button variant="primary" icon={MapPinPlus} disabled={!fix} onClick={record}>
          {t('record')}
        </Button>
      </div>
    </Dialog>
  );
}
