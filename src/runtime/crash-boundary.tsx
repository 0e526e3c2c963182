import { Component, type ReactElement, type ReactNode } from 'react';
import { failures } from '../i18n/failures';
import { useMessages } from '../ui/language';
import { Failed } from '../ui/states';

interface Props {
  /** In place of rendering again, which cannot fetch code that failed to load. */
  onRetry?: () => void;
  children: ReactNode;
}

function Crashed({ onRetry }: { onRetry: () => void }): ReactElement {
  const t = useMessages(failures);
  const offline = !navigator.onLine;
  return (
    <Failed cause={t(offline ? 'offline' : 'server_fault')} offline={offline} onRetry={onRetry} />
  );
}

/** Shows a way forward instead of a blank screen when rendering throws. */
export class CrashBoundary extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    const { children, onRetry = () => this.setState({ crashed: false }) } = this.props;
    return this.state.crashed ? <Crashed onRetry={onRetry} /> : children;
  }
}
