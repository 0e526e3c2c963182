import type { ReactElement, ReactNode } from 'react';
import { useModal } from '../../src/ui/dialog';
import { useMessages } from '../../src/ui/language';
import { messages } from '../messages';

/** Closes on Escape, on a tap outside it, and when one of its links is followed. */
export function Drawer({
  onClose,
  children,
}: {
  onClose: () => void;
  children: ReactNode;
}): ReactElement {
  const t = useMessages(messages);
  return (
    <dialog
      ref={useModal()}
      className="drawer"
      aria-label={t('menu')}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget || (target instanceof Element && target.closest('a')))
          onClose();
      }}
    >
      {children}
    </dialog>
  );
}
