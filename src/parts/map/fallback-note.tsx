import { useEffect, useState, type ReactElement } from 'react';
import { useMessages } from '../../ui/language';
import { messages } from './messages';
import type { LiveMap } from './use-surface';

const BRIEF_MS = 4000;

/** Why the map is not Google's. Having no key is the default, so that is only said in passing. */
export function FallbackNote({
  reason,
}: {
  reason: NonNullable<LiveMap['fallback']>;
}): ReactElement | null {
  const t = useMessages(messages);
  const [isOld, setIsOld] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsOld(true), BRIEF_MS);
    return () => clearTimeout(timer);
  }, []);

  if (reason === 'noKey' && isOld) return null;
  return (
    <p className="map-note" data-reason={reason} role="status">
      {t(reason)}
    </p>
  );
}
