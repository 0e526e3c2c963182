import type { MouseEvent, ReactElement, ReactNode } from 'react';
import type { Variant } from '../ui/button';
import type { LucideIcon } from '../ui/icons';
import { useNavigation } from './context';
import type { Intent } from './intents';

interface LinkProps {
  intent: Intent;
  className?: string;
  variant?: Variant;
  /** Marks the link to the screen that is showing. */
  current?: boolean;
  /** The name of a link that shows only an icon. */
  label?: string;
  tabIndex?: number;
  children: ReactNode;
}

/** Goes to another screen: a real link where there are URLs, and a button where there are not. */
export function Link({ intent, variant, current, label, ...rest }: LinkProps): ReactElement | null {
  const { go, hrefOf, reaches } = useNavigation();
  // A card keeps its title when it leads nowhere.
  if (reaches?.(intent) === false)
    return rest.className === 'card-link' ? <strong>{rest.children}</strong> : null;
  const shared = { ...rest, 'data-variant': variant, 'aria-label': label, title: label };
  if (!hrefOf) return <button {...shared} type="button" onClick={() => go(intent)} />;

  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(intent);
  }
  return (
    <a
      {...shared}
      href={hrefOf(intent)}
      aria-current={current ? 'page' : undefined}
      onClick={follow}
    />
  );
}

interface LinkButtonProps extends Pick<LinkProps, 'intent' | 'variant' | 'label'> {
  icon?: LucideIcon;
  children?: ReactNode;
}

/** With a `label` and no children, it shows only its icon. */
export function LinkButton({ icon: Icon, children, ...link }: LinkButtonProps): ReactElement {
  return (
    <Link {...link} className={children ? 'button' : 'button icon-only'}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
