import { useState, type ReactElement } from 'react';
import type { Proposal, Protocol } from '../../src/contract/advice/proposal';
import {
  acceptProposal,
  askForChanges,
  finishProtocol,
  presentProtocol,
} from '../../src/contract/advice/proposal-edits';
import { canMoveProtocol, obstacleTo } from '../../src/domain/proposals';
import type { ProtocolStatus } from '../../src/domain/protocol-status';
import {
  ConfirmAction,
  FormDialog,
  useAccess,
  useKeptForm,
  useRuntime,
  useSend,
} from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { TextArea } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { ActionBar } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

function ChangesDialog({
  protocolId,
  onClose,
}: {
  protocolId: string;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  const form = useKeptForm({
    keptAs: ['asked-changes', protocolId],
    initial: { profitVersionId: protocolId, reason: '' },
    struct: askForChanges.request,
    async onSubmit(input) {
      await send(askForChanges, input);
      emit({ type: 'saved', kind: 'protocol', id: protocolId });
      notify('good', t('changesSent'));
      onClose();
    },
  });
  return (
    <FormDialog title={t('askChanges')} submitLabel={t('askChanges')} form={form} onClose={onClose}>
      <TextArea {...form.field('reason')} label={t('whatToChange')} />
    </FormDialog>
  );
}

/** What this user can decide about the protocol now. */
export function Decisions({
  protocol,
  version,
}: {
  protocol: Protocol;
  version: Proposal;
}): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  const { can } = useAccess();
  /** With the revision that was on screen when the user pressed. */
  const [asked, setAsked] = useState<{ status: ProtocolStatus; revision: number } | null>(null);
  const close = (): void => setAsked(null);
  const profitVersionId = protocol._id;

  const labels = {
    NEW: t('askChanges'),
    PROPOSAL: t('present'),
    ACCEPTED: t('accept', { number: version.version }),
    FINISHED: t('finish'),
  };
  const offered = (Object.keys(labels) as ProtocolStatus[])
    .filter((status) => canMoveProtocol(protocol.status, status))
    .filter((status) =>
      can(status === 'NEW' || status === 'ACCEPTED' ? 'manageProfits' : 'priceProposals'),
    );

  const isHeldBack = (status: ProtocolStatus): boolean =>
    (status === 'PROPOSAL' || status === 'ACCEPTED') && obstacleTo(status, version) !== null;

  const confirming = (
    text: string,
    done: string,
    call: () => Promise<unknown>,
  ): ReactElement | null =>
    asked && (
      <ConfirmAction
        title={labels[asked.status]}
        onClose={close}
        alert={{ lead: t(asked.status === 'ACCEPTED' ? 'acceptFailed' : 'saveFailed') }}
        action={async () => {
          await call();
          notify('good', done);
          emit({ type: 'saved', kind: 'protocol', id: profitVersionId });
        }}
      >
        {text}
      </ConfirmAction>
    );

  return (
    <>
      {asked?.status === 'NEW' && <ChangesDialog protocolId={profitVersionId} onClose={close} />}
      {asked?.status === 'PROPOSAL' &&
        confirming(t('presentText'), t('presented'), () =>
          send(presentProtocol, { profitVersionId }),
        )}
      {asked?.status === 'FINISHED' &&
        confirming(t('finishText'), t('finished'), () => send(finishProtocol, { profitVersionId }))}
      {asked?.status === 'ACCEPTED' &&
        confirming(t('acceptText', { rounds: version.cycleLength + 1 }), t('accepted'), () =>
          send(acceptProposal, {
            profitVersionId,
            profitId: version._id,
            revision: asked.revision,
          }),
        )}
      {offered.length > 0 && (
        <ActionBar>
          {offered.map((status) => (
            <Button
              key={status}
              variant={status === 'ACCEPTED' ? 'primary' : 'plain'}
              disabled={isHeldBack(status)}
              onClick={() => setAsked({ status, revision: version.revision })}
            >
              {labels[status]}
            </Button>
          ))}
        </ActionBar>
      )}
    </>
  );
}
