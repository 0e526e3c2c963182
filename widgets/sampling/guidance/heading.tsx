import type { ReactElement } from 'react';
import type { Fix } from '../../../src/device/position';
import { distance, type LatLng } from '../../../src/domain/geometry/point';
import { ARRIVAL_M, bearing, compassPoint, isPoorFix } from '../../../src/domain/guidance';
import { distanceIn } from '../../../src/i18n/measures';
import { Notice } from '../../../src/ui/feedback';
import { CircleDot, Navigation2 } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from './messages';

interface HeadingProps {
  fix: Fix | null;
  next: LatLng | undefined;
  number: number;
  total: number;
}

/** How far the next point is, and which way. The arrow has north at the top, as the map does. */
export function Heading({ fix, next, number, total }: HeadingProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  if (!next)
    return (
      <Notice tone={total > 0 ? 'good' : 'info'}>{t(total > 0 ? 'allDone' : 'noPlan')}</Notice>
    );

  const metres = fix && distance(fix, next);
  const degrees = fix ? Math.round(bearing(fix, next)) % 360 : 0;
  const hasArrived = metres !== null && metres <= ARRIVAL_M && !isPoorFix(fix?.accuracy);
  return (
    <div className="row roomy">
      <span className="guidance-dial" data-tone={hasArrived ? 'good' : 'info'} aria-hidden>
        <small>{t('compass.N').charAt(0)}</small>
        {fix && !hasArrived ? <Navigation2 style={{ rotate: `${degrees}deg` }} /> : <CircleDot />}
      </span>
      <div className="grow">
        <p className="muted small" role="status">
          {t(hasArrived ? 'arrived' : 'next', { number, total })}
        </p>
        <p className="guidance-distance figures">
          {metres === null ? '…' : distanceIn(format, metres)}
        </p>
        <p className="figures">
          {metres !== null && metres >= 1
            ? `${t(`compass.${compassPoint(degrees)}`)}, ${degrees}°`
            : '\u00a0'}
        </p>
      </div>
    </div>
  );
}
