import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { common } from '../i18n/common';
import { useMessages } from './language';

interface EndlessListProps {
  /** Placeholder cards to show after the items, while a page loads. */
  skeletons: number;
  /** Called when the end of the list comes near. Absent when there is nothing more to ask for. */
  onMore?: () => void;
  /** How near, in pixels. */
  reach?: number;
  className?: string;
  children: ReactNode;
}

/** A list that asks for more as it is scrolled, and for as long as it is shorter than the screen. */
export function EndlessList({
  skeletons,
  onMore,
  reach = 50,
  className = 'card-grid',
  children,
}: EndlessListProps): ReactElement {
  const c = useMessages(common);
  const end = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!onMore || !end.current) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) onMore();
    });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [onMore]);

  return (
    <div className="endless">
      <ul className={className} aria-busy={skeletons > 0}>
        {children}
        {Array.from({ length: skeletons }, (_, index) => (
          <li key={index} className="skeleton" aria-hidden />
        ))}
      </ul>
      {skeletons > 0 && (
        <p className="visually-hidden" role="status">
          {c('loading')}
        </p>
      )}
      {/* It has a height because an observer's margin does not reach inside a scrolling panel. */}
      <div ref={end} className="endless-end" style={{ height: reach }} />
    </div>
  );
}
