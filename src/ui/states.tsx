import type { ReactElement, ReactNode } from 'react';
import { common } from '../i18n/common';
import { Button } from './button';
import { LoaderCircle, RotateCw, TriangleAlert, WifiOff, type LucideIcon } from './icons';
import { useMessages } from './language';

export function Loading(): ReactElement {
  const c = useMessages(common);
  return (
    <div className="state muted" role="status">
      <LoaderCircle className="spinner" />
      {c('loading')}
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  /** The next step, as a button or a link. */
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, text, children }: EmptyProps): ReactElement {
  return (
    <div className="state">
      <span className="emblem">
        <Icon />
      </span>
      <h2>{title}</h2>
      {text && <p className="muted">{text}</p>}
      {children}
    </div>
  );
}

interface FailedProps {
  title?: string;
  cause: string;
  offline?: boolean;
  onRetry?: () => void;
}

export function Failed({ title, cause, offline, onRetry }: FailedProps): ReactElement {
  const c = useMessages(common);
  return (
    <div role="alert" data-tone={offline ? 'neutral' : 'danger'}>
      <Empty icon={offline ? WifiOff : TriangleAlert} title={title ?? c('loadFailed')} text={cause}>
        {onRetry && (
          <Button icon={RotateCw} onClick={onRetry}>
            {c('retry')}
          </Button>
        )}
      </Empty>
    </div>
  );
}
