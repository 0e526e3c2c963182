import type { ReactElement } from 'react';
import type { Protocol } from '../../src/contract/advice/proposal';
import { currentVersion } from '../../src/domain/proposals';
import { treatedLand } from '../../src/i18n/measures';
import { proposalWords } from '../../src/i18n/proposals';
import { useCropName } from '../../src/parts/crops';
import { Link } from '../../src/runtime';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { ProtocolMenu } from './protocol-menu';
import { ProtocolBadge } from './status-badge';

export function ProtocolCard({ protocol }: { protocol: Protocol }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(proposalWords);
  const cropName = useCropName();
  const format = useFormat();
  const version = currentVersion(protocol.profits);
  const scope = version
    ? [treatedLand(format, version.surface), p('months', { count: version.cycleLength })]
    : [];
  return (
    <li className="card stack tight" part="card">
      <div className="row">
        <div className="grow">
          <Link className="card-link" intent={{ to: 'protocol', protocolId: protocol._id }}>
            {protocol.protocolName}
          </Link>
          <p className="muted small">
            {protocol.code} · {format.date(protocol.createdAt)} ·{' '}
            {t('versions', { count: protocol.profits.length })}
          </p>
        </div>
        {version && <ProtocolMenu protocol={protocol} proposalId={version._id} />}
      </div>
      <p className="small">{[protocol.crops.map(cropName).join(', '), ...scope].join(' · ')}</p>
      <p>
        <ProtocolBadge status={protocol.status} />
      </p>
    </li>
  );
}
