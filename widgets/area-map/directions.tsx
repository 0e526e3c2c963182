import type { ReactElement } from 'react';
import type { LatLng } from '../../src/domain/geometry/point';
import { Navigation } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** A phone opens this address in its maps app, and anything else in a browser. It needs no key. */
export function Directions({ to: { lat, lng } }: { to: LatLng }): ReactElement {
  const t = useMessages(messages);
  return (
    <a
      className="button icon-only"
      data-variant="quiet"
      href={`https://www.google.com/maps/dir/?api=1&destination=${lat}%2C${lng}`}
      target="_blank"
      rel="noreferrer"
      aria-label={t('directions')}
      title={t('directions')}
    >
      <Navigation />
    </a>
  );
}
