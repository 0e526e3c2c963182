import { listKitCodes } from '../../../contract/sampling/kits';
import { registerSample, registerWithoutAdvisor } from '../../../contract/sampling/registration';
import { cancelSample } from '../../../contract/sampling/sample-changes';
import { createShipment } from '../../../contract/sampling/shipments';
import { nth } from './random';
import type { Stage } from './stage';

const WITHOUT_AREA = [
  {
    sampleType: 'COMPOST',
    fieldName: 'Compost pile 2',
    composition: 'SOLID',
    notes: 'Cattle manure and straw, turned for twelve weeks.',
  },
  {
    sampleType: 'SUBSTRATUM',
    fieldName: 'Nursery coir',
    brandName: 'Demo Coir',
    cropName: 'blueberry',
    notes: 'From bags in their second season.',
  },
  {
    sampleType: 'VEGETABLE',
    fieldName: 'Strawberry transplants',
    vegetableType: 'Root',
    cropName: 'strawberry',
    notes: 'Dark roots in about one plant in ten.',
  },
  {
    sampleType: 'COMPOST',
    fieldName: 'Worm leachate',
    composition: 'LIQUID',
    notes: 'From the tank beside the packing shed.',
  },
] as const;

/** Samples without geolocation on the owner's farm: two sent, one cancelled, the rest still there. */
export async function dispatchSamples(stage: Stage): Promise<void> {
  const client = stage.idOf('mezquites');
  stage.travel(3);
  const { containers } = await stage.act('sampler', listKitCodes, { client });
  const ids: string[] = [];
  for (const [index, details] of WITHOUT_AREA.entries()) {
    const { sample } = await stage.act('sampler', registerSample, {
      ...details,
      client,
      tracingStatus: 'INITIAL',
      samplePhotos: [{ folio: nth(containers, index).code }],
    });
    ids.push(sample._id);
  }
  await stage.act('sampler', registerWithoutAdvisor, {
    client,
    postalCode: '37670',
    samples: [{ name: 'Kitchen garden', cropName: 'tomato' }],
  });

  stage.travel(2);
  const reason = 'The bottle leaked before it was packed.';
  await stage.act('sampler', cancelSample, { sampleId: nth(ids, 3), reason });
  await stage.act('sampler', createShipment, {
    clientId: client,
    postalCode: '37670',
    kitType: 'QPCR',
    content: containers.slice(0, 2),
  });
}
