import { useState, type ReactElement } from 'react';
import { CLIENT_BATCH, importClients } from '../../../src/contract/farms/imports';
import { listDistributors } from '../../../src/contract/accounts/profile';
import type { LayoutChoice } from '../../../src/domain/imports';
import { ADDRESS_PARTS, type Address } from '../../../src/domain/people';
import { CLIENT_ROLES, type ClientRole } from '../../../src/formats/client-roles';
import { addressWords } from '../../../src/i18n/address';
import { FilePicker } from '../../../src/parts/files/file-picker';
import { ImportActions } from '../../../src/parts/files/import-actions';
import { MappingFields } from '../../../src/parts/files/mapping-fields';
import { ProblemList } from '../../../src/parts/files/problem-list';
import { useBatches } from '../../../src/parts/files/use-batches';
import { useFileReading } from '../../../src/parts/files/use-file-reading';
import { useKeptChoices } from '../../../src/parts/files/use-kept-choices';
import { useAccess, useAction, useQuery, useRuntime } from '../../../src/runtime';
import { Dialog } from '../../../src/ui/dialog';
import { CheckField, ChoiceField, optionsOf, SelectField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { ClientPreview } from './client-preview';
import { messages } from './messages';

const KINDS = ['client', 'prospect'] as const;

interface ImportDialogProps {
  kind: (typeof KINDS)[number];
  onClose: () => void;
}

const isAddressPart = (role: ClientRole): role is keyof Address =>
  ADDRESS_PARTS.some((part) => part === role);

export function ImportDialog({ kind: listed, onClose }: ImportDialogProps): ReactElement {
  const t = useMessages(messages);
  const a = useMessages(addressWords);
  const notify = useNotify();
  const { emit } = useRuntime();
  const batches = useBatches();
  const { can } = useAccess();
  const isAdministrator = can('administer');
  const distributors =
    useQuery(listDistributors, isAdministrator ? {} : null).data?.distributors ?? [];
  const [kind, setKind] = useState(listed);
  const [invite, setInvite] = useState(false);
  const [distributor, setDistributor] = useState('');
  const [choice, setChoice] = useState<LayoutChoice>({});
  const reading = useFileReading('clients', choice);
  useKeptChoices({
    keptAs: ['client-import', listed],
    file: reading.file,
    blank: { choice: {}, kind: listed, invite: false, distributor: '' },
    choices: { choice, kind, invite, distributor },
    restore(kept) {
      setChoice(kept.choice);
      setKind(kept.kind);
      setInvite(kept.invite);
      setDistributor(kept.distributor);
    },
  });
  const { clients = [], problems = [], layout } = reading.data ?? {};

  const save = useAction(async () => {
    const sum = { added: 0, existing: 0, invited: 0 };
    await batches.send(importClients, {
      items: clients,
      size: CLIENT_BATCH,
      inputOf: (batch) => ({ kind, invite, distributor_id: distributor, clients: batch }),
      onReply(counts) {
        for (const id of counts.addedIds) emit({ type: 'saved', kind, id });
        for (const key of ['added', 'existing', 'invited'] as const) sum[key] += counts[key];
      },
    });
    const news = (['added', 'invited', 'existing'] as const).filter(
      (key) => key === 'added' || sum[key] > 0,
    );
    notify(
      sum.existing > 0 ? 'info' : 'good',
      news.map((key) => t(key, { count: sum[key] })).join(' '),
      8000,
    );
    onClose();
  });

  return (
    <Dialog title={t('title')} wide onClose={save.busy ? undefined : onClose}>
      <FilePicker
        reading={reading}
        onChoose={() => setChoice({})}
        hint={t('formats')}
        disabled={save.busy}
      />
      {layout && (
        <>
          <ProblemList
            problems={problems}
            tone={clients.length > 0 ? 'warning' : 'danger'}
            title={clients.length > 0 ? t('leftOut') : undefined}
          />
          {clients.length > 0 && <ClientPreview clients={clients} />}
          <ChoiceField
            label={t('kind')}
            options={optionsOf(KINDS, (one) => t(`kind.${one}`))}
            value={kind}
            onChange={setKind}
          />
          {kind === 'client' && can('inviteContacts') && (
            <CheckField label={t('invite')} value={invite} onChange={setInvite} />
          )}
          {isAdministrator && (
            <SelectField
              label={t('distributor')}
              options={distributors.map(({ _id, companyName }) => ({
                value: _id,
                label: companyName,
              }))}
              value={distributor}
              onChange={setDistributor}
            />
          )}
          <MappingFields
            layout={layout}
            roles={CLIENT_ROLES}
            main={['companyName', 'name', 'email', 'phone']}
            labelOf={(role) => (isAddressPart(role) ? a(role) : t(`role.${role}`))}
            choice={choice}
            onChange={setChoice}
          />
        </>
      )}
      <ImportActions
        label={clients.length > 0 ? t('importCount', { count: clients.length }) : t('import')}
        action={save}
        disabled={clients.length === 0 || reading.busy || (isAdministrator && !distributor)}
        progress={batches.progress}
        onClose={onClose}
      />
    </Dialog>
  );
}
