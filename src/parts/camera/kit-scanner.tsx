import { useEffect, useRef, useState, type ReactElement } from 'react';
import { captureFrame } from '../../device/canvas';
import { parseKitCode } from '../../domain/kits';
import { useAction } from '../../runtime';
import { FileButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/feedback';
import { ImageUp } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { useLatest } from '../../ui/use-latest';
import { CameraView } from './camera-view';
import { messages } from './messages';
import { PHOTO_TYPES } from './use-photo-intake';

interface KitScannerProps {
  /** Called for each frame that shows a kit's code, until the scanner is closed. */
  onCode: (code: string) => void;
  /** Given the frame or photo that each code was read from, for those who keep it as evidence. */
  onPicture?: (picture: File, code: string) => void;
  onClose: () => void;
}

type Problem = 'qrInvalid' | 'qrNotFound' | 'scannerFailed';

const FRAME_INTERVAL_MS = 200;

/** Reads a kit's QR code from the camera or, when that will not work, from a photo. */
export function KitScanner({ onCode, onPicture, onClose }: KitScannerProps): ReactElement {
  const t = useMessages(messages);
  const video = useRef<HTMLVideoElement>(null);
  const [problem, setProblem] = useState<Problem | null>(null);

  const take = useLatest((texts: string[], photo?: File) => {
    const code = texts.map(parseKitCode).find((candidate) => candidate !== null);
    if (texts.length > 0) setProblem(code ? null : 'qrInvalid');
    if (!code) return;
    if (photo) onPicture?.(photo, code);
    else if (onPicture && video.current) {
      // The code is what matters, so a frame that cannot be kept is no failure.
      captureFrame(video.current).then(
        (frame) => onPicture(frame, code),
        () => undefined,
      );
    }
    onCode(code);
  });

  useEffect(() => {
    let watching = true;
    async function watch(): Promise<void> {
      const { codesInVideo } = await import('../../device/qr');
      while (watching) {
        const texts = video.current ? await codesInVideo(video.current) : [];
        if (watching) take(texts);
        await new Promise((resume) => setTimeout(resume, FRAME_INTERVAL_MS));
      }
    }
    watch().catch(() => setProblem('scannerFailed'));
    return () => {
      watching = false;
    };
  }, [take]);

  const readPhoto = useAction(async ([file]: File[]) => {
    const { codesInPhoto } = await import('../../device/qr');
    const texts = file ? await codesInPhoto(file).catch(() => []) : [];
    if (texts.length === 0) setProblem('qrNotFound');
    take(texts, file);
  });

  return (
    <Dialog title={t('scanTitle')} onClose={onClose}>
      <CameraView video={video} />
      {problem ? (
        <Notice tone="danger">{t(problem)}</Notice>
      ) : (
        <p className="muted small">{t('scanHint')}</p>
      )}
      <FileButton icon={ImageUp} accept={PHOTO_TYPES} busy={readPhoto.busy} onFiles={readPhoto.run}>
        {t('fromPhoto')}
      </FileButton>
    </Dialog>
  );
}
