import { useState, type ReactElement } from 'react';
import { common } from '../i18n/common';
import { IconButton } from './button';
import { Dialog } from './dialog';
import { EllipsisVertical, type LucideIcon } from './icons';
import { useMessages } from './language';

export interface MenuAction {
  icon: LucideIcon;
  label: string;
  danger?: boolean;
  onSelect: () => void;
}

interface ActionMenuProps {
  /** What the actions are about. */
  title: string;
  /** `false` entries are skipped, so that an action can be conditional. */
  actions: readonly (MenuAction | false)[];
}

/** The three-dot menu. It opens as a sheet, which a thumb can reach. */
export function ActionMenu({ title, actions }: ActionMenuProps): ReactElement | null {
  const c = useMessages(common);
  const [open, setOpen] = useState(false);
  const offered = actions.filter((action) => action !== false);
  if (offered.length === 0) return null;
  return (
    <>
      <IconButton
        icon={EllipsisVertical}
        label={c('more')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div>
            {offered.map(({ icon: Icon, label, danger, onSelect }) => (
              <button
                key={label}
                type="button"
                className="menu-item"
                data-tone={danger ? 'danger' : undefined}
                onClick={() => {
                  setOpen(false);
                  onSelect();
                }}
              >
                <Icon />
                {label}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
