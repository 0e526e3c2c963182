import type { ReactElement } from 'react';
import type { FollowUp } from '../../contract/advice/follow-up';
import { closeRequest } from '../../contract/advice/recommendations';
import { useAccess, useAction, useSend } from '../../runtime';
import { Button } from '../../ui/button';
import { useFormat, useMessages } from '../../ui/language';
import { messages } from './messages';

/** What the farm has asked for and not yet got. Either side can close a request. */
export function OpenRequests({ requests }: Pick<FollowUp, 'requests'>): ReactElement[] {
  const t = useMessages(messages);
  const format = useFormat();
  const send = useSend();
  const mayClose = useAccess().can('closeRequests');
  const close = useAction((_id: string) => send(closeRequest, { _id }));
  return requests.map(({ _id, kind, at }) => (
    <div key={_id} className="row apart">
      <p role="status">{t(`asked.${kind}`, { date: format.date(at) })}</p>
      {mayClose && (
        <Button variant="quiet" onClick={() => close.run(_id)}>
          {t('closeRequest')}
        </Button>
      )}
    </div>
  ));
}
