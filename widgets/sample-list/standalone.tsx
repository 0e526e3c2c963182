import { onDemand } from '../../src/runtime';
import { defineWidget } from '../../src/runtime/element/widget';
import { definition } from './definition';
import { SampleList } from './sample-list';

const SampleDetail = onDemand(() => import('./detail/sample-detail'), 'SampleDetail');
const NewShipment = onDemand(() => import('./shipments/new-shipment'), 'NewShipment');
const ShipmentList = onDemand(() => import('./shipments/shipment-list'), 'ShipmentList');

export default defineWidget({
  definition,
  needsClient: ({ areaId }) => !areaId,
  start: ({ areaId }) => ({ to: 'samples', areaId }),
  screens: {
    samples: (intent, { clientId, areaId }) =>
      intent.areaId === areaId && <SampleList key={clientId} clientId={clientId} areaId={areaId} />,
    sample: ({ sampleId }) => <SampleDetail sampleId={sampleId} />,
    shipment: ({ sampleIds, kitType }) => <NewShipment sampleIds={sampleIds} kitType={kitType} />,
    shipments: (_intent, { clientId, areaId }) => !areaId && <ShipmentList clientId={clientId} />,
  },
});
