import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { useMessages } from '../../ui/language';
import { messages } from './messages';

const MORE = 100;

interface ShortListProps<Item> {
  items: readonly Item[];
  /** How many to show at first. */
  length: number;
  className: string;
  /** Renders an `<li>` with a key. */
  children: (item: Item, index: number) => ReactElement;
}

/** The start of a list that may run to thousands, and a button for more. */
export function ShortList<Item>({
  items,
  length,
  className,
  children,
}: ShortListProps<Item>): ReactElement {
  const t = useMessages(messages);
  const [shown, setShown] = useState(length);
  return (
    <div className="stack tight">
      <ul className={className}>{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && (
        <div>
          <Button onClick={() => setShown(shown + MORE)}>
            {t('more', { count: items.length - shown })}
          </Button>
        </div>
      )}
    </div>
  );
}
