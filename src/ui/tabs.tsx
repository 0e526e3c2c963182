import { useEffect, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { Badge } from './feedback';
import { useUniqueId } from './use-unique-id';

interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly { value: Value; label: string; count?: number }[];
  value: Value;
  onChange: (value: Value) => void;
  /** The chosen tab's content. */
  children: ReactNode;
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  children,
}: TabsProps<Value>): ReactElement {
  const id = useUniqueId();
  const list = useRef<HTMLDivElement>(null);

  // A count that arrives widens its tab.
  const counts = tabs.map(({ count }) => count).join();
  // Not `scrollIntoView`, which would move the page as well.
  useEffect(() => {
    const row = list.current;
    const chosen = row?.querySelector('[aria-selected="true"]')?.getBoundingClientRect();
    if (!row || !chosen) return;
    const { left, width } = row.getBoundingClientRect();
    row.scrollLeft += chosen.left + chosen.width / 2 - (left + width / 2);
  }, [value, counts]);

  function step({ key, currentTarget }: KeyboardEvent): void {
    const by = STEPS[key];
    if (!by) return;
    const next = (tabs.findIndex((tab) => tab.value === value) + by + tabs.length) % tabs.length;
    const button = currentTarget.querySelectorAll('button')[next];
    button?.focus();
    button?.click();
  }

  return (
    <>
      <div ref={list} className="tabs" role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map((tab) => (
          <button
            key={tab.value}
            id={id + tab.value}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            aria-controls={id}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
            {tab.count ? <Badge>{tab.count}</Badge> : null}
          </button>
        ))}
      </div>
      <div id={id} className="stack" role="tabpanel" aria-labelledby={id + value}>
        {children}
      </div>
    </>
  );
}
