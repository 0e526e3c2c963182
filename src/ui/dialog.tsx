import {
  Suspense,
  useContext,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { createPortal } from 'react-dom';
import { common } from '../i18n/common';
import { Button, IconButton } from './button';
import { DialogLayerContext } from './dialog-layer';
import { X } from './icons';
import { useMessages } from './language';
import { Loading } from './states';
import { useUniqueId } from './use-unique-id';

/** Shows a `<dialog>` as a modal while it is mounted. The browser traps and returns the focus. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('input:not([hidden]), textarea, select')?.focus();
    return () => dialog?.close();
  }, []);
  return ref;
}

export interface DialogProps {
  title: string;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  wide?: boolean;
  children: ReactNode;
}

function Modal({ title, onClose, wide, children }: DialogProps): ReactElement {
  const c = useMessages(common);
  const ref = useModal();
  const id = useUniqueId();
  return (
    <dialog
      ref={ref}
      className="dialog"
      data-wide={wide}
      aria-labelledby={id}
      onCancel={(event) => {
        // A dismissed file picker inside the dialog sends this event too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
      // Browsers close a dialog on a second Escape whatever the page says.
      onClose={({ currentTarget }) =>
        currentTarget.isConnected && !currentTarget.open && currentTarget.showModal()
      }
      onPointerDown={(event) => event.target === event.currentTarget && onClose?.()}
    >
      <div className="dialog-body stack">
        <div className="dialog-title row apart">
          <h2 id={id}>{title}</h2>
          {onClose && <IconButton icon={X} label={c('close')} onClick={onClose} />}
        </div>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </div>
    </dialog>
  );
}

/** Open for as long as it is rendered. It leaves its place in the DOM, where forms could not nest. */
export function Dialog(props: DialogProps): ReactElement | null {
  const layer = useContext(DialogLayerContext);
  return layer && createPortal(<Modal {...props} />, layer);
}

export function DialogActions({ children }: { children: ReactNode }): ReactElement {
  return <div className="dialog-actions">{children}</div>;
}

interface ConfirmProps {
  title: string;
  /** Names what will happen, such as "Delete area". */
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function ConfirmDialog(props: ConfirmProps): ReactElement {
  const { title, confirmLabel, cancelLabel, danger, busy, onConfirm, onClose, children } = props;
  const c = useMessages(common);
  return (
    <Dialog title={title} onClose={onClose}>
      {typeof children === 'string' ? <p>{children}</p> : children}
      <DialogActions>
        <Button onClick={onClose}>{cancelLabel ?? c('cancel')}</Button>
        <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
