import { useRef, useState, type ReactElement } from 'react';
import { drawFrame, toJpeg } from '../../src/device/canvas';
import { PHOTO_MAX_SIDE } from '../../src/domain/files';
import { isPoorFix } from '../../src/domain/guidance';
import { common } from '../../src/i18n/common';
import { distanceIn } from '../../src/i18n/measures';
import { CameraView } from '../../src/parts/camera/camera-view';
import { useLivePosition } from '../../src/parts/position/use-live-position';
import { useAction } from '../../src/runtime';
import { BlobImage } from '../../src/ui/blob-image';
import { Button } from '../../src/ui/button';
import { ConfirmDialog } from '../../src/ui/dialog';
import { Camera, MapPin } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { GalleryButton } from './evidence-view';
import { messages } from './messages';
import type { EntryEvidence } from './use-evidence';
import type { Evidence } from './draft';
import { coordinatesOf, newEvidence } from './values';

export function CameraScreen({
  evidence,
  onDone,
}: {
  evidence: EntryEvidence;
  onDone: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const c = useMessages(common);
  const video = useRef<HTMLVideoElement>(null);
  const [isLive, setIsLive] = useState(false);
  const [shot, setShot] = useState<Evidence | null>(null);
  const position = useLivePosition();
  // An entry keeps no accuracy, so a poor fix would pass for a good one.
  const isUsable = typeof position !== 'string' && !isPoorFix(position.accuracy);
  const fix = isUsable ? { lat: position.lat, lng: position.lng } : null;

  const capture = useAction(async () => {
    if (!video.current) return;
    const blob = await toJpeg(drawFrame(video.current, PHOTO_MAX_SIDE).canvas);
    setShot(newEvidence(blob, fix, new Date().toISOString()));
  });

  return (
    <Page width="narrow">
      <div className="log-camera" onLoadedDataCapture={() => setIsLive(true)}>
        <CameraView video={video} />
      </div>
      <p className="row figures">
        <MapPin />
        {typeof position === 'string'
          ? t(`position.${position}`)
          : fix
            ? t('coordinates', coordinatesOf(fix))
            : t('position.poor', { distance: distanceIn(format, position.accuracy) })}
      </p>
      <ActionBar>
        <GalleryButton
          onFiles={(files) => {
            evidence.addFiles(files);
            onDone();
          }}
        />
        <Button
          variant="primary"
          icon={Camera}
          disabled={!isLive}
          busy={capture.busy}
          onClick={capture.run}
        >
          {t('capture')}
        </Button>
      </ActionBar>
      {shot?.local && (
        <ConfirmDialog
          title={t('preview')}
          cancelLabel={t('retake')}
          confirmLabel={c('continue')}
          onClose={() => setShot(null)}
          onConfirm={() => {
            evidence.add(shot);
            setShot(null);
            onDone();
          }}
        >
          <div className="log-camera">
            <BlobImage className="camera" blob={shot.local.blob} alt={t('preview')} />
          </div>
        </ConfirmDialog>
      )}
    </Page>
  );
}
