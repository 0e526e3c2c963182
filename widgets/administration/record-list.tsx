import { useState, type ReactElement, type ReactNode } from 'react';
import { asNowListed } from '../../src/domain/records';
import { matches } from '../../src/domain/text';
import { common } from '../../src/i18n/common';
import { Button } from '../../src/ui/button';
import { SearchField } from '../../src/ui/fields';
import { Plus, Search, type LucideIcon } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';

export interface EditorProps<Item> {
  /** Absent for a new one. */
  item: Item | undefined;
  onClose: () => void;
}

interface RecordListProps<Item> {
  items: readonly Item[];
  icon: LucideIcon;
  /** What these records are for. */
  purpose: string;
  emptyTitle: string;
  addLabel: string;
  /** The parts of a card's second line. Empty ones are left out. */
  details: (item: Item) => (string | false | undefined)[];
  badge?: (item: Item) => ReactNode;
  Editor: (props: EditorProps<Item>) => ReactElement;
}

/** More than this many, and a search helps. */
const AT_A_GLANCE = 8;

/** A short list of named records, each of which opens in a dialog. */
export function RecordList<Item extends { _id: string; name: string }>(
  props: RecordListProps<Item>,
): ReactElement {
  const { items, icon, purpose, emptyTitle, addLabel, details, badge, Editor } = props;
  const c = useMessages(common);
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState<{ item?: Item } | null>(null);
  const detailOf = (item: Item): string => details(item).filter(Boolean).join(' · ');
  const shown = items.filter((item) => matches(`${item.name} ${detailOf(item)}`, search));
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
      {addLabel}
    </Button>
  );

  return (
    <>
      {items.length === 0 ? (
        <Empty icon={icon} title={emptyTitle} text={purpose}>
          {add}
        </Empty>
      ) : (
        <>
          <div className="admin-tools">
            {items.length > AT_A_GLANCE || search ? (
              <SearchField label={c('search')} value={search} onChange={setSearch} />
            ) : (
              <p className="muted">{purpose}</p>
            )}
            {add}
          </div>
          {shown.length === 0 && <Empty icon={Search} title={c('noMatches')} />}
          <ul className="card-grid">
            {shown.map((item) => (
              <li key={item._id} className="card row">
                <div className="grow">
                  <button type="button" className="card-link" onClick={() => setEditing({ item })}>
                    {item.name}
                  </button>
                  <p className="muted small">{detailOf(item)}</p>
                </div>
                {badge?.(item)}
              </li>
            ))}
          </ul>
        </>
      )}
      {editing && (
        <Editor item={asNowListed(editing.item, items)} onClose={() => setEditing(null)} />
      )}
    </>
  );
}
