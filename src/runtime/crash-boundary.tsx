import { Component, createContext, type ReactNode } from 'react';
import { LoadFailure } from './loaded';

interface Props {
  /** Loads the app again, which also gets the files of a newer version. A partner's page has none. */
  onReload?: () => void;
  children: ReactNode;
}

export const ReloadContext = createContext<Props['onReload']>(undefined);

/** Shows a way forward instead of a blank screen when rendering throws. */
export class CrashBoundary extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    const { children, onReload } = this.props;
    if (!this.state.crashed)
      return <ReloadContext.Provider value={onReload}>{children}</ReloadContext.Provider>;
    const retry = onReload ?? (() => this.setState({ crashed: false }));
    return <LoadFailure query={{ data: undefined, error: null, retry }} />;
  }
}
