import { Suspense, useState, type ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { PHOTO_TYPES, type PhotoIntake } from '../../src/parts/camera/use-photo-intake';
import { useLocate } from '../../src/parts/map/use-locate';
import { onDemand } from '../../src/runtime';
import { Button, FileButton } from '../../src/ui/button';
import { Progress } from '../../src/ui/feedback';
import { Camera, Footprints, ImagePlus, LocateFixed } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { CameraDialog } from './camera-dialog';
import { localPhoto } from './draft';
import { messages } from './messages';
import { useFixCheck } from './use-fix-check';
import type { Points } from './use-points';

const Guidance = onDemand(() => import('./guidance/guidance'), 'Guidance');

/** The ways to add a point, other than a tap on the map. */
export function PointTools({
  area,
  ...props
}: {
  area: Area;
  points: Points;
  intake: PhotoIntake;
}): ReactElement {
  const { points, intake } = props;
  const t = useMessages(messages);
  const [shooting, setShooting] = useState(false);
  const [guiding, setGuiding] = useState(false);
  const [checkFix, fixDialog] = useFixCheck();
  const planned = area.targetLocations.length;
  const locate = useLocate((fix) => checkFix(fix, () => points.addAt(fix)));

  function addPhotos(files: File[]): void {
    intake.add(files, ({ blob, location, date }) =>
      points.add({ location, photo: localPhoto(blob), ...(date && { date }) }),
    );
  }

  return (
    <>
      <Button icon={Footprints} onClick={() => setGuiding(true)}>
        {planned > 0 ? t('walkPlan', { count: planned }) : t('walkField')}
      </Button>
      <div className="point-tools">
        <Button icon={LocateFixed} busy={locate.busy} onClick={locate.run}>
          {t('pointHere')}
        </Button>
        <Button icon={Camera} onClick={() => setShooting(true)}>
          {t('photoHere')}
        </Button>
        <FileButton icon={ImagePlus} accept={PHOTO_TYPES} multiple onFiles={addPhotos}>
          {t('addPhotos')}
        </FileButton>
      </div>
      {intake.progress && <Progress {...intake.progress} showLabel />}
      {shooting && (
        <CameraDialog {...props} checkFix={checkFix} onClose={() => setShooting(false)} />
      )}
      <Suspense>
        {guiding && (
          <Guidance {...props} checkFix={checkFix} area={area} onClose={() => setGuiding(false)} />
        )}
      </Suspense>
      {fixDialog}
    </>
  );
}
