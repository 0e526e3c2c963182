import { KIT_TYPES } from '../../domain/kits';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { MAX_SHIPPED_BAGS } from '../../domain/samples';
import { postalCode } from '../accounts/contact';
import {
  anyNumber,
  anyText,
  choice,
  defineCall,
  defineDownload,
  flag,
  id,
  instant,
  link,
  list,
  nullable,
  optional,
  page,
  reportFields,
  shape,
  text,
  type TypeOf,
} from '../toolkit';

const shipment = shape({
  _id: id,
  reference: anyText,
  postalCode: anyText,
  kitType: choice(KIT_TYPES),
  createdAt: instant,
  sentBy: anyText,
  samples: list(
    shape({
      _id: id,
      name: anyText,
      code: anyText,
      depth: nullable(anyNumber),
      depthTop: nullable(anyNumber),
      status: choice(SAMPLE_STATUSES),
      laboratoryName: anyText,
    }),
  ),
  /** The packing list. */
  url: link,
});
export type Shipment = TypeOf<typeof shipment>;

export const createShipment = defineCall({
  method: 'POST',
  path: 'seller/new-shipment',
  summary: 'Marks finished samples as sent, all or none. Each is named by its kit code',
  access: 'fieldWork',
  effect: 'write',
  topics: ['samples', 'areas'],
  request: shape({
    _id: optional(id),
    clientId: id,
    postalCode,
    kitType: choice(KIT_TYPES),
    content: list(shape({ code: text(500) }), { min: 1, max: MAX_SHIPPED_BAGS }),
  }),
  response: shape({ success: flag, shipment }),
});

export const listShipments = defineCall({
  method: 'POST',
  path: 'seller/shipments',
  summary: "A client's shipments, newest first, from page 0",
  access: 'viewFarm',
  effect: 'read',
  topics: ['samples'],
  request: shape({ clientId: id, page }),
  response: shape({ shipments: list(shipment) }),
});

export const getShipment = defineCall({
  method: 'GET',
  path: 'seller/shipments/{id}',
  summary: 'One shipment, with a link to its packing list',
  access: 'viewFarm',
  effect: 'read',
  topics: ['samples'],
  request: shape({ id }),
  response: shape({ shipment }),
});

export const downloadPackingList = defineDownload({
  path: 'reports/packing-list/{id}',
  summary: "A shipment's packing list, one for each laboratory that it goes to",
  contentType: 'application/pdf',
  request: shape({ ...reportFields, id }),
});
