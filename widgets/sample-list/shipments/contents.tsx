import type { ReactElement } from 'react';
import type { Shipment } from '../../../src/contract/sampling/shipments';
import { formatKitCode } from '../../../src/domain/kits';
import { SampleStatusBadge } from '../../../src/parts/status-badges';
import { Link } from '../../../src/runtime';

/** The samples of a shipment, and how far each has got. */
export function Contents({ samples }: Pick<Shipment, 'samples'>): ReactElement {
  return (
    <ul className="divided">
      {samples.map(({ _id, name, code, status, laboratoryName }) => (
        <li key={_id} className="row apart shipped">
          <div className="grow">
            <Link className="card-link" intent={{ to: 'sample', sampleId: _id }}>
              {name}
            </Link>
            <p className="muted small figures">
              {formatKitCode(code)} · {laboratoryName}
            </p>
          </div>
          <SampleStatusBadge status={status} />
        </li>
      ))}
    </ul>
  );
}
