import { RESULT_STAGES } from '../../domain/results';
import type { DeliveredEvent } from '../../domain/webhooks';
import { anyNumber, anyText, choice, id, nullable, shape, type Of, type TypeOf } from '../toolkit';

const place = { clientId: id, areaId: nullable(id) };

const sample = shape({ ...place, sampleId: id, folio: nullable(anyText) });
const result = shape({
  ...place,
  sampleId: id,
  folio: anyText,
  stage: choice(RESULT_STAGES),
  revision: anyNumber,
});

/** What each event means, and the `data` of its body. That holds ids, and never a value or a name. */
export const EVENT_BODIES = {
  'sample.finished': {
    summary: 'A sample, or one bag of a visit, has been taken. It has no folio yet',
    data: sample,
  },
  'sample.received': {
    summary: 'The laboratory has received a sample, and given it a folio',
    data: sample,
  },
  'sample.rejected': { summary: 'The laboratory has rejected a sample', data: sample },
  'result.published': {
    summary: "A sample's measurement or valuation has been published for the first time",
    data: result,
  },
  'result.corrected': {
    summary: 'A new revision has replaced a published measurement or valuation',
    data: result,
  },
  'advice.written': {
    summary: "Advice has been written on a sample's result, or on an area's imported history",
    data: shape({ ...place, adviceId: id, sampleId: nullable(id), folio: nullable(anyText) }),
  },
  'proposal.accepted': {
    summary: 'A proposal of a treatment protocol has been accepted',
    data: shape({ clientId: id, protocolId: id, proposalId: id }),
  },
  'webhook.test': { summary: "The key's owner has asked for a test", data: shape({ keyId: id }) },
} satisfies Record<DeliveredEvent, { summary: string; data: Of }>;

export type EventData = { [Event in DeliveredEvent]: TypeOf<(typeof EVENT_BODIES)[Event]['data']> };

/** The body of a delivery. `timestamp` is when the event happened. */
export type EventBody = {
  [Event in DeliveredEvent]: { type: Event; timestamp: string; data: EventData[Event] };
}[DeliveredEvent];
