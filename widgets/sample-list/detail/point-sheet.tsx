import type { ReactElement } from 'react';
import type { Subsample } from '../../../src/contract/sampling/sample';
import { distanceIn } from '../../../src/i18n/measures';
import { sampleWords } from '../../../src/i18n/samples';
import { PoorFixBadge } from '../../../src/parts/samples/poor-fix-badge';
import { usePointNotes } from '../../../src/parts/samples/use-point-notes';
import { IconButton } from '../../../src/ui/button';
import { Dialog } from '../../../src/ui/dialog';
import { ChevronLeft, ChevronRight } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from '../messages';

interface PointSheetProps {
  point: Subsample;
  number: number;
  /** Absent when this is the only point. */
  onStep?: (by: number) => void;
  onClose: () => void;
}

export function PointSheet({ point, number, onStep, onClose }: PointSheetProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const format = useFormat();
  const { location, accuracy, date, subSamplePhoto } = point;
  const notes = usePointNotes()(point);
  return (
    <Dialog title={s('point', { number })} onClose={onClose}>
      {subSamplePhoto && (
        <img className="point-picture" src={subSamplePhoto} alt={s('photoOf', { number })} />
      )}
      {notes && <p className="prose">{notes}</p>}
      <div className="row">
        <div className="grow muted small figures">
          <p>
            {location.lat.toFixed(5)}, {location.lng.toFixed(5)}
            {accuracy !== null && ` ±${distanceIn(format, accuracy)}`}
          </p>
          <PoorFixBadge accuracy={accuracy} />
          {date && <p>{format.dateTime(date)}</p>}
        </div>
        {onStep && (
          <>
            <IconButton icon={ChevronLeft} label={t('previousPoint')} onClick={() => onStep(-1)} />
            <IconButton icon={ChevronRight} label={t('nextPoint')} onClick={() => onStep(1)} />
          </>
        )}
      </div>
    </Dialog>
  );
}
