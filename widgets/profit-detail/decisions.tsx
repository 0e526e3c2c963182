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
  useSaveRecord,
} from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { TextArea } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { ActionBar } from '../../src/ui/layout';
import { messages } from './messages';

function ChangesDialog({
  protocolId,
  onClose,
}: {
  protocolId: string;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const save = useSaveRecord('protocol', protocolId);
  const form = useKeptForm({
    keptAs: ['asked-changes', protocolId],
    initial: { profitVersionId: protocolId, reason: '' },
    struct: askForChanges.request,
    onSubmit: (input) => save(askForChanges, input, { done: t('changesSent') }).then(onClose),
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
  const save = useSaveRecord('protocol', protocol._id);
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

  const confirming = (text: string, action: () => Promise<void>): ReactElement | null =>
    asked && (
      <ConfirmAction
        title={labels[asked.status]}
        onClose={close}
        alert={{ lead: t(asked.status === 'ACCEPTED' ? 'acceptFailed' : 'saveFailed') }}
        action={action}
      >
        {text}
      </ConfirmAction>
    );

  return (
    <>
      {asked?.status === 'NEW' && <ChangesDialog protocolId={profitVersionId} onClose={close} />}
      {asked?.status === 'PROPOSAL' &&
        confirming(t('presentText'), () =>
          save(presentProtocol, { profitVersionId }, { done: t('presented') }),
        )}
      {asked?.status === 'FINISHED' &&
        confirming(t('finishText'), () =>
          save(finishProtocol, { profitVersionId }, { done: t('finished') }),
        )}
      {asked?.status === 'ACCEPTED' &&
        confirming(t('acceptText', { rounds: version.cycleLength + 1 }), () =>
          save(
            acceptProposal,
            { profitVersionId, profitId: version._id, revision: asked.revision },
            { done: t('accepted') },
          ),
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
