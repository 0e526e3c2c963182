import type { ReactElement } from 'react';
import { getInstallation } from '../../src/contract/operations/installation';
import { common } from '../../src/i18n/common';
import { LinkButton, useAccess, useNavigation, useQuery } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { ArrowLeft, MenuIcon } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useCurrentClient } from '../context';
import { messages } from '../messages';
import { UnreadBell } from '../push/bell';
import type { Route, ScreenInput } from '../routing/route';
import { UnsentButton } from './unsent-button';
import { usePageTitle } from './use-title';

interface TopBarProps {
  route: Route;
  input: ScreenInput;
  onMenu: () => void;
  /** Given the element that screens put their own buttons in. */
  onSlot: (slot: HTMLElement | null) => void;
}

export function TopBar({ route, input, onMenu, onSlot }: TopBarProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const title = usePageTitle(route.title);
  const navigation = useNavigation();
  const { account, can } = useAccess();
  const client = useCurrentClient();
  const isDemo = useQuery(getInstallation, {}).data?.demo;
  const previous = route.back?.(input);
  // A client stays chosen on screens that are not about it, such as the planner.
  const isOfClient = route.client === true || previous !== undefined;
  const ownName = account?.companyName ?? account?.companyDistributorName;
  const subtitle = (isOfClient ? client?.name : null) ?? ownName;

  return (
    <header className="top-bar">
      {previous ? (
        <IconButton icon={ArrowLeft} label={c('back')} onClick={() => navigation.back(previous)} />
      ) : (
        <span className="top-bar-menu">
          <IconButton icon={MenuIcon} label={t('menu')} onClick={onMenu} />
        </span>
      )}
      {route.menu?.intent.to === 'territory' && can('viewClients') && (
        <LinkButton
          variant="quiet"
          icon={ArrowLeft}
          label={t('backToClients')}
          intent={{ to: 'clients' }}
        />
      )}
      <div className="top-bar-title grow">
        <h1 className="truncate">{title}</h1>
        {subtitle && <p className="muted small truncate">{subtitle}</p>}
        <UnsentButton />
      </div>
      {isDemo && (
        <span title={t('demoNote')}>
          <Badge tone="warning">{t('demo')}</Badge>
        </span>
      )}
      <UnreadBell />
      <div ref={onSlot} className="top-bar-actions" />
    </header>
  );
}
