import { useState, type ReactElement } from 'react';
import type { Fix } from '../../src/device/position';
import { isPoorFix } from '../../src/domain/guidance';
import { distanceIn } from '../../src/i18n/measures';
import { ConfirmDialog } from '../../src/ui/dialog';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** Runs `record` at once for a good fix, and for a poor one only if the user agrees. */
export type CheckFix = (fix: Fix, record: () => void) => void;

export function useFixCheck(): [check: CheckFix, dialog: ReactElement | null] {
  const t = useMessages(messages);
  const format = useFormat();
  const [asked, ask] = useState<{ fix: Fix; record: () => void } | null>(null);
  const dialog = asked && (
    <ConfirmDialog
      title={t('poorFixTitle', { distance: distanceIn(format, asked.fix.accuracy) })}
      cancelLabel={t('dropPoorFix')}
      confirmLabel={t('usePoorFix')}
      onConfirm={() => {
        asked.record();
        ask(null);
      }}
      onClose={() => ask(null)}
    >
      {t('poorFix')}
    </ConfirmDialog>
  );
  return [(fix, record) => (isPoorFix(fix.accuracy) ? ask({ fix, record }) : record()), dialog];
}
