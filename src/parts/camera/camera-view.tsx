import { useEffect, useState, type ReactElement, type RefObject } from 'react';
import { closeCamera, openCamera, type CameraFailure } from '../../device/camera';
import { Notice } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { useStyles } from '../../ui/styles';
import css from './camera.css?inline';
import { messages } from './messages';

/** The rear camera, live for as long as this is shown, or the reason why it cannot be. */
export function CameraView({ video }: { video: RefObject<HTMLVideoElement | null> }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const [failure, setFailure] = useState<CameraFailure | null>(null);

  useEffect(() => {
    let wanted = true;
    const opening = openCamera();
    void opening.then((camera) => {
      if (!wanted) return;
      if (typeof camera === 'string') setFailure(camera);
      else if (video.current) video.current.srcObject = camera;
    });
    return () => {
      wanted = false;
      void opening.then((camera) => typeof camera !== 'string' && closeCamera(camera));
    };
  }, [video]);

  if (failure) return <Notice tone="warning">{t(`camera.${failure}`)}</Notice>;
  return <video ref={video} className="camera" aria-label={t('view')} autoPlay muted playsInline />;
}
