import { onDemand } from '../../src/runtime';
import { defineWidget } from '../../src/runtime/element/widget';
import { definition } from './definition';
import { ProfitDetail } from './profit-detail';
import { ProtocolList } from './protocol-list';

const forms = () => import('./terms-screens');
const NewProtocol = onDemand(forms, 'NewProtocol');
const NewProposal = onDemand(forms, 'NewProposal');
const EditProposal = onDemand(forms, 'EditProposal');

export default defineWidget({
  definition,
  needsClient: ({ profitId }) => !profitId,
  start: ({ profitId }) =>
    profitId ? { to: 'protocol', protocolId: profitId } : { to: 'proposals' },
  screens: {
    proposals: (_intent, { clientId }) => clientId !== '' && <ProtocolList clientId={clientId} />,
    protocol: ({ protocolId, proposalId }) => (
      <ProfitDetail profitId={protocolId} proposalId={proposalId} />
    ),
    'new-protocol': (intent, { clientId }) => <NewProtocol {...intent} clientId={clientId} />,
    'new-proposal': ({ protocolId, basedOn }) => (
      <NewProposal protocolId={protocolId} basedOn={basedOn} />
    ),
    'edit-proposal': ({ proposalId }) => <EditProposal proposalId={proposalId} />,
  },
});
