import { useRef, type ReactElement } from 'react';
import { captureFrame } from '../../src/device/canvas';
import { currentPosition } from '../../src/device/position';
import { CameraView } from '../../src/parts/camera/camera-view';
import { PHOTO_TYPES, type PhotoIntake } from '../../src/parts/camera/use-photo-intake';
import { useAction } from '../../src/runtime';
import { Button, FileButton } from '../../src/ui/button';
import { Dialog } from '../../src/ui/dialog';
import { Camera } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { localPhoto } from './draft';
import { messages } from './messages';
import type { Points } from './use-points';

interface CameraDialogProps {
  points: Points;
  intake: PhotoIntake;
  onClose: () => void;
}

/** Takes a photo, and makes a point of it where the phone is. */
export function CameraDialog({ points, intake, onClose }: CameraDialogProps): ReactElement {
  const t = useMessages(messages);
  const video = useRef<HTMLVideoElement>(null);

  const keep = useAction(async (taking: Promise<File[]>) => {
    const [files, fix] = await Promise.all([taking, currentPosition()]);
    const here = typeof fix === 'string' ? null : fix;
    intake.add(files, ({ blob, location }) =>
      points.add({
        location: here ? { lat: here.lat, lng: here.lng } : location,
        accuracy: here?.accuracy,
        photo: localPhoto(blob),
      }),
    );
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
