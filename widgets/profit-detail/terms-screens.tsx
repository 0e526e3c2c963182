import { useState, type ReactElement } from 'react';
import type { Proposal, Protocol } from '../../src/contract/advice/proposal';
import { getProposal, getProtocolVersions } from '../../src/contract/advice/proposals';
import { getArea } from '../../src/contract/farms/areas';
import { LinkButton, Loaded, useQuery } from '../../src/runtime';
import { Lock } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { messages } from './messages';
import { TermsForm } from './terms-form';
import { termsFor, type FromResult } from './terms-values';

interface VersionFormProps {
  kind: 'versionAdded' | 'versionUpdated';
  protocol: Protocol;
  version: Proposal | undefined;
}

function VersionForm({ kind, protocol, version }: VersionFormProps): ReactElement {
  const t = useMessages(messages);
  // Decided once: a form that is open keeps its text if the protocol moves on meanwhile.
  const [wasEditable] = useState(protocol.status === 'NEW');
  if (wasEditable && version) return <TermsForm mode={{ kind, protocol, version }} />;
  return (
    <Empty icon={Lock} title={protocol.protocolName} text={t('locked')}>
      <LinkButton intent={{ to: 'protocol', protocolId: protocol._id }}>
        {t('backToProtocol')}
      </LinkButton>
    </Empty>
  );
}

/** With an `areaId`, it starts from what that area's result says. */
export function NewProtocol({
  clientId,
  areaId,
  ...result
}: FromResult & { clientId: string; areaId?: string }): ReactElement {
  const query = useQuery(getArea, areaId ? { id: areaId } : null);
  if (!areaId) return <TermsForm mode={{ kind: 'created', clientId }} />;
  return (
    <Loaded query={query}>
      {({ soilArea }) => (
        <TermsForm mode={{ kind: 'created', clientId, start: termsFor(soilArea, result) }} />
      )}
    </Loaded>
  );
}

interface NewProposalProps {
  protocolId: string;
  /** The version to start from, if not the latest. */
  basedOn?: string;
}

export function NewProposal({ protocolId, basedOn }: NewProposalProps): ReactElement {
  return (
    <Loaded query={useQuery(getProtocolVersions, { profitId: protocolId })}>
      {({ profitVersion, profits }) => (
        <VersionForm
          kind="versionAdded"
          protocol={profitVersion}
          version={profits.find(({ _id }) => _id === basedOn) ?? profits.at(-1)}
        />
      )}
    </Loaded>
  );
}

export function EditProposal({ proposalId }: { proposalId: string }): ReactElement {
  return (
    <Loaded query={useQuery(getProposal, { profitId: proposalId })}>
      {({ profitVersion, profit }) => (
        <VersionForm kind="versionUpdated" protocol={profitVersion} version={profit} />
      )}
    </Loaded>
  );
}
