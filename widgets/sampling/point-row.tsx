import type { ReactElement } from 'react';
import { distanceIn } from '../../src/i18n/measures';
import { sampleWords } from '../../src/i18n/samples';
import { PHOTO_TYPES } from '../../src/parts/camera/use-photo-intake';
import { PoorFixBadge } from '../../src/parts/samples/poor-fix-badge';
import { usePointNotes } from '../../src/parts/samples/use-point-notes';
import { BlobImage } from '../../src/ui/blob-image';
import { Button, FileButton, IconButton } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { Camera, Crosshair, MapPin, Pencil, Trash2, Undo2 } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import type { DraftPoint } from './draft';
import { messages } from './messages';

interface PointRowProps {
  point: DraftPoint;
  number: number;
  isOutside: boolean;
  onPhoto: (files: File[]) => void;
  onEdit: () => void;
  onPlace: () => void;
  onCentre: () => void;
  onDelete: () => void;
}

export function PointRow({ point, number, isOutside, ...on }: PointRowProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const format = useFormat();
  const { location, photo, accuracy } = point;
  const notes = usePointNotes()(point);
  return (
    <li className="point-row">
      <div className="row roomy">
        {photo && (
          <BlobImage className="point-photo" blob={photo.blob} alt={s('photoOf', { number })} />
        )}
        <div className="grow">
          <p className="row wrap">
            <strong>{s('point', { number })}</strong>
            {(!location || isOutside) && (
              <Badge tone="warning">{t(location ? 'outside' : 'noPlace')}</Badge>
            )}
            <PoorFixBadge accuracy={accuracy} />
          </p>
          {location && (
            <p className="muted small figures">
              {location.lat.toFixed(5)}, {location.lng.toFixed(5)}
              {accuracy !== undefined && ` ±${distanceIn(format, accuracy)}`}
            </p>
          )}
          <p className="muted small">{format.dateTime(point.date)}</p>
          {notes && <p className="small truncate">{notes}</p>}
        </div>
      </div>
      <div className="point-actions">
        <FileButton
          icon={Camera}
          label={t('takePhotoOf', { number })}
          accept={PHOTO_TYPES}
          capture
          onFiles={on.onPhoto}
        />
        <IconButton icon={Pencil} label={t('editPoint', { number })} onClick={on.onEdit} />
        <IconButton icon={MapPin} label={t('placePoint', { number })} onClick={on.onPlace} />
        <IconButton
          icon={Crosshair}
          label={t('centrePoint', { number })}
          disabled={!location}
          onClick={on.onCentre}
        />
        <IconButton icon={Trash2} label={t('deletePoint', { number })} onClick={on.onDelete} />
      </div>
    </li>
  );
}

/** Stands where a point was deleted. Its button is away from the bin, which a double tap would hit again. */
export function DeletedRow({ index, undo }: { index: number; undo: () => void }): ReactElement {
  const t = useMessages(messages);
  return (
    <li className="row roomy">
      <Button icon={Undo2} onClick={undo}>
        {t('undo')}
      </Button>
      <p className="muted" role="status">
        {t('pointDeleted', { number: index + 1 })}
      </p>
    </li>
  );
}
