import { useState, type ReactElement } from 'react';
import type { deleteZone } from '../../src/contract/operations/packages-and-zones';
import { common } from '../../src/i18n/common';
import { ConfirmAction, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Trash2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface DeleteButtonProps {
  call: typeof deleteZone;
  item: { _id: string; name: string };
  onDeleted: () => void;
}

export function DeleteButton({ call, item, onDeleted }: DeleteButtonProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const send = useSend();
  const [asking, setAsking] = useState(false);
  return (
    <div>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        {c('delete')}
      </Button>
      {asking && (
        <ConfirmAction
          title={t('deleteTitle', { name: item.name })}
          confirmLabel={c('delete')}
          danger
          action={() => send(call, { _id: item._id }).then(onDeleted)}
          onClose={() => setAsking(false)}
        >
          {t('deleteText')}
        </ConfirmAction>
      )}
    </div>
  );
}
