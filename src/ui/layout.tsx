import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useUniqueId } from './use-unique-id';

interface Parent {
  children: ReactNode;
}

/** A scrolling screen. Forms are `narrow`. */
export function Page({ width, children }: Parent & { width?: 'narrow' }): ReactElement {
  return (
    <div className="page" data-width={width} part="page">
      {children}
    </div>
  );
}

interface SectionProps extends Parent {
  title: string;
  /** Shown opposite the title. */
  aside?: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactElement {
  const id = useUniqueId();
  return (
    <section className="card section stack" aria-labelledby={id} part="card">
      <div className="row apart wrap">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** The last child of a page or form: its main actions, which stay at the bottom of the screen. */
export function ActionBar({ children }: Parent): ReactElement {
  return <div className="action-bar">{children}</div>;
}

/** The part of the app's top bar that a screen may fill. */
export const BarSlotContext = createContext<HTMLElement | null>(null);

/** Icon buttons for the top bar. Where there is no bar, as on a partner's page, they stay in place. */
export function BarActions({ children }: Parent): ReactElement {
  const slot = useContext(BarSlotContext);
  return slot ? (
    createPortal(children, slot)
  ) : (
    <div className="bar-actions row wrap">{children}</div>
  );
}

export type Fact = [label: string, value: ReactNode];

/** Labelled values. Those with nothing to show are left out. */
export function Facts({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value || value === 0)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
