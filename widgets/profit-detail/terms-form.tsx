import { useState, type ReactElement } from 'react';
import type { Proposal, Protocol } from '../../src/contract/advice/proposal';
import {
  addProposal,
  createProtocol,
  updateProposal,
} from '../../src/contract/advice/proposal-edits';
import { getProtocol } from '../../src/contract/advice/proposals';
import { newId } from '../../src/domain/ids';
import { Form, UNSAVED, useKeptForm, useRevision, useRuntime, useSend } from '../../src/runtime';
import { Notice } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';
import { SubmitBar } from '../../src/ui/submit-bar';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import { TermsFields } from './terms-fields';
import { termValues, type TermValues } from './terms-values';

/** The form's three save modes. A new version starts from `version`. */
export type TermsMode =
  | { kind: 'created'; clientId: string; start?: TermValues }
  | { kind: 'versionAdded' | 'versionUpdated'; protocol: Protocol; version: Proposal };

export function TermsForm({ mode }: { mode: TermsMode }): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const { navigation, emit } = useRuntime();
  const existing = mode.kind === 'created' ? undefined : mode;
  const client = mode.kind === 'created' ? mode.clientId : mode.protocol.client;
  const [_id, setId] = useState(() =>
    mode.kind === 'versionUpdated' ? mode.version._id : newId(),
  );
  const revision = useRevision(mode.kind === 'versionUpdated' ? mode.version.revision : undefined);
  const startsFrom = mode.kind === 'created' ? mode.start?.farmUnits[0] : mode.version;

  const form = useKeptForm({
    keptAs: ['terms', `${mode.kind}.${startsFrom?._id ?? client}`],
    creates: [_id, setId],
    revision,
    initial: () =>
      (mode.kind === 'created' && mode.start) ||
      termValues(existing?.protocol.protocolName, existing?.version),
    struct: createProtocol.request,
    toInput: (values) => ({
      ...values,
      _id,
      client,
      cropName: undefined,
      farmUnits: values.farmUnits.map((unit) => unit._id),
    }),
    alert: { lead: t('saveFailed') },
    async onCorrect(input, { finish }) {
      // A new protocol has this id, and its one version another.
      const first = existing ? undefined : (await send(getProtocol, { profitId: _id })).profits[0];
      await send(updateProposal, { ...input, _id: first?._id ?? _id });
      return finish();
    },
    async onSubmit(input) {
      if (
        existing?.kind === 'versionUpdated' &&
        existing.version.products.slice(input.duration).flat(2).length > 0
      ) {
        notify('danger', t('dosesBeyond'));
        return UNSAVED;
      }
      const protocolId = existing?.protocol._id ?? _id;
      if (!existing) await send(createProtocol, input);
      else if (existing.kind === 'versionAdded')
        await send(addProposal, {
          ...input,
          profitVersionId: protocolId,
          basedOn: existing.version._id,
        });
      else await send(updateProposal, { ...input, revision: revision.base });
      notify('good', t(mode.kind));
      emit({ type: 'saved', kind: 'protocol', id: protocolId });
      return navigation.go(
        { to: 'protocol', protocolId, proposalId: existing && _id },
        { replace: true },
      );
    },
  });

  return (
    <Form form={form} page="narrow">
      {existing && existing.version.price !== null && <Notice>{t('changeWithdrawsPrice')}</Notice>}
      <TermsFields form={form} clientId={client} />
      {form.notice}
      <SubmitBar busy={form.busy} />
    </Form>
  );
}
