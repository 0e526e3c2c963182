import { useState, type ReactElement } from 'react';
import { listChosenSamples } from '../../../src/contract/sampling/samples';
import { useQuery } from '../../../src/runtime';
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
  // A visit's one tick stands for bags that the list may not have loaded.
  const bags = useQuery(listChosenSamples, { ids: sampleIds }).data?.samples;
  const count = bags?.filter(({ status }) => status === 'VALIDATED').length ?? sampleIds.length;
  return (
    <>
      {asking && <KitTypeDialog {...{ sampleIds, count }} onClose={() => setAsking(false)} />}
      <ActionBar>
        <div className="row send-tools">
          <IconButton icon={X} label={t('chooseNone')} onClick={onClear} />
          <IconButton icon={ListChecks} label={t('chooseAll')} disabled={!onAll} onClick={onAll} />
        </div>
        <Button variant="primary" icon={Truck} onClick={() => setAsking(true)}>
          {t('sendKit', { count })}
        </Button>
      </ActionBar>
    </>
  );
}
