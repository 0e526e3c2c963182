import type { ReactElement } from 'react';
import { ConfirmDialog } from '../../src/ui/dialog';
import { useMessages } from '../../src/ui/language';
import type { DraftPoint } from './draft';
import { messages } from './messages';

export const lacksPlaces = (points: readonly DraftPoint[]): boolean =>
  points.length === 0 || points.some(({ location }) => !location);

interface FinishQuestionProps {
  points: readonly DraftPoint[];
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before a sample is finished with no points, or with some that have no location. */
export function FinishQuestion({ points, ...on }: FinishQuestionProps): ReactElement {
  const t = useMessages(messages);
  const count = points.filter(({ location }) => !location).length;
  return (
    <ConfirmDialog
      {...on}
      title={count > 0 ? t('unplacedTitle', { count }) : t('noPointsTitle')}
      cancelLabel={t(count > 0 ? 'placeThem' : 'addPoints')}
      confirmLabel={t('leaveOut')}
    >
      {t(count > 0 ? 'unplacedText' : 'noPointsText')}
    </ConfirmDialog>
  );
}
