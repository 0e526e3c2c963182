import type { ReactElement } from 'react';
import { askAdvisor, type FollowUp } from '../../contract/advice/follow-up';
import { REQUEST_KINDS, type RequestKind } from '../../domain/attention';
import { useAccess, useAction, useSend } from '../../runtime';
import { Button } from '../../ui/button';
import { MessageSquareText, Phone, Shovel } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { useNotify } from '../../ui/toasts';
import { messages } from './messages';

type About = { sampleId?: string; areaId?: string };

function AskButton({ about, kind }: { about: About; kind: RequestKind }): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const notify = useNotify();
  const ask = useAction(async () => {
    await send(askAdvisor, { ...about, kind });
    notify('good', t('told'));
  });
  return (
    <Button icon={kind === 'advice' ? MessageSquareText : Shovel} busy={ask.busy} onClick={ask.run}>
      {t(`ask.${kind}`)}
    </Button>
  );
}

export function GrowerActions({
  about,
  followUp,
}: {
  about: About;
  followUp: FollowUp;
}): ReactElement {
  const t = useMessages(messages);
  const { advisor, requests } = followUp;
  const mayAsk = useAccess().can('askAdvisor');
  const unasked = REQUEST_KINDS.filter((kind) => !requests.some((open) => open.kind === kind));
  return (
    <>
      {advisor && (
        <a
          className="button"
          data-variant="primary"
          href={`tel:${advisor.phone.replace(/[^\d+]/g, '')}`}
        >
          <Phone />
          {t('call', advisor)}
        </a>
      )}
      {mayAsk && unasked.map((kind) => <AskButton key={kind} about={about} kind={kind} />)}
    </>
  );
}
