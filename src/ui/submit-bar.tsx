import type { ReactElement, ReactNode } from 'react';
import { common } from '../i18n/common';
import { Button } from './button';
import { useMessages } from './language';
import { ActionBar } from './layout';

interface SubmitBarProps {
  /** In place of "Save". */
  label?: string;
  busy: boolean;
  disabled?: boolean;
  /** Shown before the button. */
  children?: ReactNode;
}

/** The action bar of a form that is a whole screen. */
export function SubmitBar({ label, children, ...button }: SubmitBarProps): ReactElement {
  const c = useMessages(common);
  return (
    <ActionBar>
      {children}
      <Button type="submit" variant="primary" {...button}>
        {label ?? c('save')}
      </Button>
    </ActionBar>
  );
}
