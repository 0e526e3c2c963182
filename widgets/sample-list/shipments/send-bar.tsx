import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '../../../src/ui/button';
import { ListChecks, Truck, X } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { ActionBar } from '../../../src/ui/layout';
import { messages } from '../messages';
import { KitTypeDialog } from './kit-type-dialog';

interface SendBarProps {
  sampleIds: string[];
  /** Absent when every finished sample in the list is chosen. */
  onAll?: () => void;
  onClear: () => void;
}

export function SendBar({ sampleIds, onAll, onClear }: SendBarProps): ReactElement {
  const t = useMessages(messages);
  const [asking, setAsking] = useState(false);
  return (
    <>
      {asking && <KitTypeDialog sampleIds={sampleIds} onClose={() => setAsking(false)} />}
      <ActionBar>
        <div className="row send-tools">
          <IconButton icon={X} label={t('chooseNone')} onClick={onClear} />
          <IconButton icon={ListChecks} label={t('chooseAll')} disabled={!onAll} onClick={onAll} />
        </div>
        <Button variant="primary" icon={Truck} onClick={() => setAsking(true)}>
          {t('sendKit', { count: sampleIds.length })}
        </Button>
      </ActionBar>
    </>
  );
}
