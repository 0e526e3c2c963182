import {
  useCallback,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';

interface InShadowProps {
  className?: string;
  style?: CSSProperties;
  children: (shadow: ShadowRoot) => ReactNode;
}

/** Renders into a shadow root of its own. On a server it is an empty box. */
export function InShadow({ children, ...box }: InShadowProps): ReactElement {
  const [shadow, setShadow] = useState<ShadowRoot | null>(null);
  const attach = useCallback((host: HTMLDivElement | null) => {
    if (host) setShadow(host.shadowRoot ?? host.attachShadow({ mode: 'open' }));
  }, []);
  return (
    <>
      <div {...box} ref={attach} />
      {shadow && createPortal(children(shadow), shadow)}
    </>
  );
}
