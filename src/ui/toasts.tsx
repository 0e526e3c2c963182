import {
  createContext,
  useCallback,
  useContext,
  useEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Notice, type Tone } from './feedback';

export type Notify = (tone: Tone, text: string, milliseconds?: number) => void;

interface Toast {
  tone: Tone;
  text: string;
}

const USUAL_MS = 4000;

/** A newer toast replaces the last, but never hides a failure. */
function isWorthKeeping(old: Toast, next: Toast): boolean {
  return old.tone === 'danger' && old.text !== next.text;
}

const NotifyContext = createContext<Notify>(() => undefined);

export function useNotify(): Notify {
  return useContext(NotifyContext);
}

export function Toasts({ children }: { children: ReactNode }): ReactElement {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const tray = useRef<HTMLDivElement>(null);

  const notify = useCallback<Notify>((tone, text, milliseconds = USUAL_MS) => {
    const toast = { tone, text };
    setToasts((shown) => [
      ...shown.filter((other) => isWorthKeeping(other, toast)).slice(-2),
      toast,
    ]);
    setTimeout(() => setToasts((shown) => shown.filter((other) => other !== toast)), milliseconds);
  }, []);

  // Showing the popover again lifts it above any dialog that has opened since.
  useEffect(() => {
    const element = tray.current;
    if (!element?.isConnected || !('togglePopover' in element)) return;
    // eslint-disable-next-line edafo/no-newer-features -- It is called only if it is there.
    for (const isShown of [false, toasts.length > 0]) element.togglePopover(isShown);
  }, [toasts]);

  return (
    <NotifyContext.Provider value={notify}>
      {children}
      <div ref={tray} className="toasts" popover="manual" aria-live="polite">
        {toasts.map(({ tone, text }) => (
          <Notice key={text} tone={tone}>
            {text}
          </Notice>
        ))}
      </div>
    </NotifyContext.Provider>
  );
}
