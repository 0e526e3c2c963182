import type { ReactElement, ReactNode } from 'react';
import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from './icons';

export type Tone = 'neutral' | 'info' | 'good' | 'warning' | 'danger';

/** Each tone has its own shape, so that colour is never the only sign. */
export const TONE_ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  info: Info,
  good: CircleCheck,
  warning: CircleAlert,
  danger: TriangleAlert,
};

interface Toned {
  tone?: Tone;
  children: ReactNode;
}

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: Toned & { icon?: LucideIcon }): ReactElement {
  return (
    <span className="badge" data-tone={tone}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

export function Notice({ tone = 'info', children }: Toned): ReactElement {
  const Icon = TONE_ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon />
      <div className="grow">{children}</div>
    </div>
  );
}

interface ProgressProps {
  percent: number;
  label: string;
  showLabel?: boolean;
}

export function Progress({ percent, label, showLabel }: ProgressProps): ReactElement {
  return (
    <div className="labelled-progress">
      {showLabel && <p className="muted small">{label}</p>}
      <div className="progress" role="progressbar" aria-label={label} aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}
