import { useRef, type ReactElement } from 'react';
import { captureFrame } from '../../src/device/canvas';
import { currentPosition } from '../../src/device/position';
import { newId } from '../../src/domain/ids';
import { CameraView } from '../../src/parts/camera/camera-view';
import { PHOTO_TYPES, type PhotoIntake } from '../../src/parts/camera/use-photo-intake';
import { useAction } from '../../src/runtime';
import { Button, FileButton } from '../../src/ui/button';
import { Dialog } from '../../src/ui/dialog';
import { Camera } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { localPhoto } from './draft';
import { messages } from './messages';
import type { CheckFix } from './use-fix-check';
import type { Points } from './use-points';

interface CameraDialogProps {
  points: Points;
  intake: PhotoIntake;
  checkFix: CheckFix;
  onClose: () => void;
}

/** Takes a photo, and makes a point of it where the phone is. */
export function CameraDialog({
  points,
  intake,
  checkFix,
  onClose,
}: CameraDialogProps): ReactElement {
  const t = useMessages(messages);
  const video = useRef<HTMLVideoElement>(null);

  const keep = useAction(async (taking: Promise<File[]>) => {
    const [files, fix] = await Promise.all([taking, currentPosition()]);
    intake.add(files, ({ blob, location }) => {
      // The photo is kept whatever the user says to a poor fix.
      const id = newId();
      points.add({ id, location, photo: localPhoto(blob) });
      if (typeof fix === 'string') return;
      const { accuracy, ...here } = fix;
      checkFix(fix, () => points.change(id, { location: here, accuracy }));
    });
    onClose();
  });

  function capture(): void {
    if (video.current?.videoWidth) keep.run(Promise.all([captureFrame(video.current)]));
  }

  return (
    <Dialog title={t('photoHere')} onClose={onClose}>
      <CameraView video={video} />
      <Button variant="primary" icon={Camera} busy={keep.busy} onClick={capture}>
        {t('capture')}
      </Button>
      <FileButton
        variant="quiet"
        accept={PHOTO_TYPES}
        capture
        onFiles={(files) => keep.run(Promise.resolve(files))}
      >
        {t('cameraApp')}
      </FileButton>
    </Dialog>
  );
}
