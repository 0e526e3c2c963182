import { setFavourite } from '../../../contract/farms/clients';
import { createProduct } from '../../../contract/advice/products';
import {
  acceptProposal,
  addProposal,
  createProtocol,
  presentProtocol,
  saveDoses,
} from '../../../contract/advice/proposal-edits';
import { createProspect } from '../../../contract/farms/prospects';
import { demoEmail } from '../../../domain/demo';
import { nth } from './random';
import type { Stage } from './stage';
import type { Territory } from './territory';

const PRODUCTS = [
  { name: 'Trichoderma concentrate', bioactiveBank: 'DEMO-T12', composition: 'LIQUID' },
  { name: 'Bacillus blend', bioactiveBank: 'DEMO-B07', composition: 'LIQUID' },
  { name: 'Mycorrhiza granules', bioactiveBank: 'DEMO-M03', composition: 'SOLID' },
] as const;

const PROSPECTS = [
  ['Invernaderos El Maguey', 'Purísima del Rincón'],
  ['Huerta Tres Mezquites', 'Manuel Doblado'],
  ['Semillas del Cubilete', 'Silao'],
] as const;

async function addProspects(stage: Stage): Promise<void> {
  for (const [index, [companyName, city]] of PROSPECTS.entries()) {
    await stage.act(index === 2 ? 'advisor' : 'seller', createProspect, {
      name: 'Demo Contact',
      email: demoEmail(`prospect${index + 1}`),
      phone: `477 555 015${index}`,
      billingInformation: { companyName },
      address: { city, state: 'Guanajuato' },
    });
  }
  await stage.act('seller', setFavourite, { clientId: stage.idOf('mezquites'), addToList: true });
}

/** Prospects, a product catalogue, and protocols that are new, presented and accepted. */
export async function addCommerce(stage: Stage, territory: Territory): Promise<void> {
  stage.travel(20);
  await addProspects(stage);
  const productIds: string[] = [];
  for (const product of PRODUCTS)
    productIds.push((await stage.act('general', createProduct, product)).product._id);

  const client = stage.idOf('mezquites');
  const unit = (field: number): string => nth(territory.get('mezquites') ?? [], field)._id;
  const price = (profitId: string, months: number, perHectare: number): Promise<unknown> => {
    const doses = Array.from({ length: months }, (_, index) => [
      { month: index + 1, week: 1, productId: nth(productIds, 0), dose: 2 },
      { month: index + 1, week: 3, productId: nth(productIds, 1 + (index % 2)), dose: 1.5 },
    ]);
    return stage.act('seller', saveDoses, { profitId, price: perHectare, doses: doses.flat() });
  };

  const wilt = {
    client,
    name: 'Wilt in chilli pepper',
    crops: ['chillyPepper'],
    targets: ['CSPF' as const],
    target: 'Bring the main root pathogen down to a low level before harvest.',
    farmUnits: [unit(3)],
  };
  const first = await stage.act('seller', createProtocol, { ...wilt, duration: 4 });
  await price(first.profit._id, 4, 9800);
  const profitVersionId = first.profitVersion._id;
  const { profit } = await stage.act('seller', addProposal, {
    ...wilt,
    profitVersionId,
    duration: 3,
    notes: 'One month shorter, to end before harvest.',
  });
  await price(profit._id, 3, 7650);
  stage.travel(2);
  await stage.act('owner', acceptProposal, { profitVersionId, profitId: profit._id });

  const nutrition = {
    client,
    name: 'Phosphorus in brassicas and potato',
    crops: ['broccoli', 'potato'],
    targets: ['PPS' as const, 'CPN' as const],
    farmUnits: [unit(1), unit(2)],
  };
  const offer = await stage.act('advisor', createProtocol, { ...nutrition, duration: 2 });
  await price(offer.profit._id, 2, 4325.5);
  await stage.act('advisor', presentProtocol, { profitVersionId: offer.profitVersion._id });
  await stage.act('owner', createProtocol, {
    client,
    name: 'Next strawberry season',
    crops: ['strawberry'],
    target: 'Start the next planting on healthier soil.',
    farmUnits: [unit(0)],
    duration: 6,
  });
}
