import { useEffect, useState, type ReactElement } from 'react';
import { Failed, Loading } from '../../ui/states';
import { useLatest } from '../../ui/use-latest';
import type { WidgetEvent } from '../context';

/** A page's script often sets properties just after the element has appeared. */
const GRACE_MS = 1500;

interface MisconfiguredProps {
  message: string;
  onEvent: (event: WidgetEvent) => void;
}

export function Misconfigured({ message, onEvent }: MisconfiguredProps): ReactElement {
  const [overdue, setOverdue] = useState(false);
  const emit = useLatest(onEvent);
  useEffect(() => {
    const timer = setTimeout(() => {
      setOverdue(true);
      console.warn(message);
      emit({ type: 'error', code: 'misconfigured', message });
    }, GRACE_MS);
    return () => clearTimeout(timer);
  }, [emit, message]);
  return overdue ? <Failed cause={message} /> : <Loading />;
}
