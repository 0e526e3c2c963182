import type { ReactElement } from 'react';
import { Button } from '../../src/ui/button';
import { useMessages } from '../../src/ui/language';
import { messages } from '../messages/open';

interface UpdateNoticeProps {
  onUpdate: () => void;
  onLater: () => void;
}

export function UpdateNotice({ onUpdate, onLater }: UpdateNoticeProps): ReactElement {
  const t = useMessages(messages);
  return (
    <div className="update-prompt card row wrap" role="status">
      <span className="grow">{t('updateReady')}</span>
      <Button variant="quiet" onClick={onLater}>
        {t('later')}
      </Button>
      <Button variant="primary" onClick={onUpdate}>
        {t('update')}
      </Button>
    </div>
  );
}
