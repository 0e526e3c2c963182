import type { ReactElement } from 'react';
import { isPoorFix } from '../../domain/guidance';
import { distanceIn } from '../../i18n/measures';
import { Notice } from '../../ui/feedback';
import { LoaderCircle, LocateFixed } from '../../ui/icons';
import { useFormat, useMessages } from '../../ui/language';
import { messages as mapMessages } from '../map/messages';
import { messages } from './messages';
import type { LivePosition } from './use-live-position';

interface FixStatusProps {
  position: LivePosition;
  /** What a poor fix means for the work in hand. */
  whenPoor: string;
  /** How to go on with no position at all. */
  otherwise: string;
}

/** How sure the position is, or why there is none. */
export function FixStatus({ position, whenPoor, otherwise }: FixStatusProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const m = useMessages(mapMessages);
  if (position === 'waiting') {
    return (
      <p className="row muted small" role="status">
        <LoaderCircle className="spinner" />
        {t('waiting')}
      </p>
    );
  }
  if (typeof position === 'string') {
    return (
      <Notice tone="warning">
        {m(`position.${position}`)} {otherwise}
      </Notice>
    );
  }
  const metres = Math.round(position.accuracy);
  return (
    <>
      <p className="row muted small figures">
        <LocateFixed />
        {t('accuracy', { distance: distanceIn(format, position.accuracy) })}
      </p>
      {isPoorFix(metres) && (
        <Notice tone="warning">
          {t('poor')} {whenPoor}
        </Notice>
      )}
    </>
  );
}
