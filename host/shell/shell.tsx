import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { getInstallation } from '../../src/contract/installation';
import { common } from '../../src/i18n/common';
import { useAccess, useNavigation, useQuery } from '../../src/runtime';
import { CrashBoundary } from '../../src/runtime/crash-boundary';
import { IconButton } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { ArrowLeft, MenuIcon } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { BarSlotContext } from '../../src/ui/layout';
import { Loading } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { useCurrentClient } from '../context';
import { messages } from '../messages';
import type { Route, ScreenInput } from '../routing/route';
import { Drawer } from './drawer';
import { LeaveDialog } from './leave-dialog';
import { Menu } from './menu';
import css from './shell.css?inline';
import { usePageTitle } from './use-title';

interface ShellProps {
  route: Route;
  input: ScreenInput;
  /** Changes with the screen, which then starts afresh, at its top. */
  screenKey: string;
  children: ReactNode;
}

export function Shell({ route, input, screenKey, children }: ShellProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const c = useMessages(common);
  const title = usePageTitle(route.title);
  const navigation = useNavigation();
  const { account } = useAccess();
  const client = useCurrentClient();
  const isDemo = useQuery(getInstallation, {}).data?.demo;
  const [drawerOpen, setDrawerOpen] = useState(false);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const { back } = route;
  const subtitle = client?.name ?? account?.companyName ?? account?.companyDistributorName;

  return (
    <div className="shell">
      <aside className="side-bar">
        <Menu current={route} />
      </aside>
      <header className="top-bar">
        {back ? (
          <IconButton
            icon={ArrowLeft}
            label={c('back')}
            onClick={() => navigation.back(back(input))}
          />
        ) : (
          <span className="top-bar-menu">
            <IconButton icon={MenuIcon} label={t('menu')} onClick={() => setDrawerOpen(true)} />
          </span>
        )}
        <div className="top-bar-title grow">
          <h1 className="truncate">{title}</h1>
          {subtitle && <p className="muted small truncate">{subtitle}</p>}
        </div>
        {isDemo && (
          <span title={t('demoNote')}>
            <Badge tone="warning">{t('demo')}</Badge>
          </span>
        )}
        <div ref={setSlot} className="top-bar-actions" />
      </header>
      <main key={screenKey} className="screen">
        <BarSlotContext.Provider value={slot}>
          <CrashBoundary onRetry={() => location.reload()}>
            <Suspense fallback={<Loading />}>{children}</Suspense>
          </CrashBoundary>
        </BarSlotContext.Provider>
      </main>
      {drawerOpen && (
        <Drawer onClose={() => setDrawerOpen(false)}>
          <Menu current={route} />
        </Drawer>
      )}
      <LeaveDialog />
    </div>
  );
}
