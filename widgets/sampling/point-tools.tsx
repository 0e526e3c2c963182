import { useState, type ReactElement } from 'react';
import { PHOTO_TYPES, type PhotoIntake } from '../../src/parts/camera/use-photo-intake';
import { useLocate } from '../../src/parts/map/use-locate';
import { Button, FileButton } from '../../src/ui/button';
import { Progress } from '../../src/ui/feedback';
import { Camera, ImagePlus, LocateFixed } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { CameraDialog } from './camera-dialog';
import { localPhoto } from './draft';
import { messages } from './messages';
import type { Points } from './use-points';

/** The ways to add a point, other than a tap on the map. */
export function PointTools(props: { points: Points; intake: PhotoIntake }): ReactElement {
  const { points, intake } = props;
  const t = useMessages(messages);
  const [shooting, setShooting] = useState(false);
  const locate = useLocate(({ accuracy, ...location }) => points.add({ location, accuracy }));

  function addPhotos(files: File[]): void {
    intake.add(files, ({ blob, location, date }) =>
      points.add({ location, photo: localPhoto(blob), ...(date && { date }) }),
    );
  }

  return (
    <>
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
      {shooting && <CameraDialog {...props} onClose={() => setShooting(false)} />}
    </>
  );
}
