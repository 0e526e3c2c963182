import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { CrashBoundary } from '../../src/runtime/crash-boundary';
import { BarSlotContext } from '../../src/ui/layout';
import { Loading } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import type { Route, ScreenInput } from '../routing/route';
import { useLanguageReport } from '../session/use-language-report';
import { useSessionWatch } from '../session/use-session-watch';
import { Drawer } from './drawer';
import { ExpiredDialog } from './expired-dialog';
import { LeaveQuestion } from './leave-question';
import { Menu } from './menu';
import { OfflineNotice } from './offline-notice';
import css from './shell.css?inline';
import { TopBar } from './top-bar';
import { useScreenFocus } from './use-screen-focus';

interface ShellProps {
  route: Route;
  input: ScreenInput;
  /** Changes with the screen, which then starts afresh, at its top. */
  screenKey: string;
  children: ReactNode;
}

export function Shell({ route, input, screenKey, children }: ShellProps): ReactElement {
  useStyles(css);
  useSessionWatch();
  useLanguageReport();
  const [drawerOpen, setDrawerOpen] = useState(false);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const screen = useScreenFocus(screenKey);
  const closeDrawer = (): void => setDrawerOpen(false);

  return (
    <div className="shell">
      <aside className="side-bar">
        <Menu current={route} parent={route.back?.(input)} />
      </aside>
      <div>
        <TopBar route={route} input={input} onMenu={() => setDrawerOpen(true)} onSlot={setSlot} />
        <OfflineNotice />
      </div>
      {/* A screen with nothing to press must still scroll by keyboard. */}
      <main key={screenKey} ref={screen} className="screen" tabIndex={0}>
        <BarSlotContext.Provider value={slot}>
          <CrashBoundary onReload={() => location.reload()}>
            <Suspense fallback={<Loading />}>{children}</Suspense>
          </CrashBoundary>
        </BarSlotContext.Provider>
      </main>
      {drawerOpen && (
        <Drawer onClose={closeDrawer}>
          <Menu current={route} onDone={closeDrawer} />
        </Drawer>
      )}
      <LeaveQuestion />
      <ExpiredDialog />
    </div>
  );
}
