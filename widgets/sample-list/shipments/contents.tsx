import type { ReactElement } from 'react';
import type { Shipment } from '../../../src/contract/sampling/shipments';
import { formatKitCode } from '../../../src/domain/kits';
import { depthOf } from '../../../src/domain/readings/sample-depth';
import { SampleStatusBadge } from '../../../src/parts/status-badges';
import { Link } from '../../../src/runtime';
import { useFormat } from '../../../src/ui/language';

/** The samples of a shipment, and how far each has got. */
export function Contents({ samples }: Pick<Shipment, 'samples'>): ReactElement {
  const format = useFormat();
  return (
    <ul className="divided">
      {samples.map(({ _id, name, code, status, laboratoryName, depthTop, depth }) => (
        <li key={_id} className="row apart shipped">
          <div className="grow">
            <Link className="card-link" intent={{ to: 'sample', sampleId: _id }}>
              {name}
            </Link>
            <p className="muted small figures">
              {[formatKitCode(code), format.depth(depthOf(depthTop, depth)), laboratoryName]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          <SampleStatusBadge status={status} />
        </li>
      ))}
    </ul>
  );
}
