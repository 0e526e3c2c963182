import type { ReactElement } from 'react';
import { PHOTO_TYPES } from '../../src/parts/camera/use-photo-intake';
import { BlobImage } from '../../src/ui/blob-image';
import { FileButton, IconButton } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { Camera, MapPin, Trash2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import type { DraftPoint } from './draft';
import { messages } from './messages';

interface PointRowProps {
  point: DraftPoint;
  number: number;
  isOutside: boolean;
  onPhoto: (files: File[]) => void;
  onPlace: () => void;
  onDelete: () => void;
}

export function PointRow({
  point,
  number,
  isOutside,
  onPhoto,
  onPlace,
  onDelete,
}: PointRowProps): ReactElement {
  const t = useMessages(messages);
  const { location, photo } = point;
  return (
    <li className="row roomy">
      {photo && (
        <BlobImage className="point-photo" blob={photo.blob} alt={t('photoOf', { number })} />
      )}
      <div className="grow">
        <strong>{t('point', { number })}</strong>
        {location && (
          <p className="muted small figures">
            {location.lat.toFixed(5)}, {location.lng.toFixed(5)}
          </p>
        )}
        {(!location || isOutside) && (
          <p>
            <Badge tone="warning">{t(location ? 'outside' : 'noPlace')}</Badge>
          </p>
        )}
      </div>
      <div className="point-actions">
        <FileButton
          icon={Camera}
          label={t('takePhotoOf', { number })}
          accept={PHOTO_TYPES}
          capture
          onFiles={onPhoto}
        />
        <IconButton icon={MapPin} label={t('placePoint', { number })} onClick={onPlace} />
        <IconButton icon={Trash2} label={t('deletePoint', { number })} onClick={onDelete} />
      </div>
    </li>
  );
}
