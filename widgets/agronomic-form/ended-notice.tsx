import type { ReactElement } from 'react';
import type { CropCycle } from '../../src/contract/farms/crop-cycle';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface EndedNoticeProps {
  cycle: CropCycle;
  onStartNew: () => void;
}

/** Asks in place whether a new cycle has followed one that is over. */
export function EndedNotice({ cycle, onStartNew }: EndedNoticeProps): ReactElement {
  const t = useMessages(messages);
  const date = useFormat().day(cycle.harvestDate);
  return (
    <Notice>
      <div className="row apart wrap">
        <p className="grow ample">
          <strong>{t('newCycleTitle')}</strong> {t('ended', { date })} {t('newCycleText')}
        </p>
        <Button onClick={onStartNew}>{t('startNew')}</Button>
      </div>
    </Notice>
  );
}
