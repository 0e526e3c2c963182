import { ANALYSIS_TYPES, PLANT_PARTS } from '../../domain/samples';
import { phone } from '../accounts/contact';
import { enteredDepth, MAX_READINGS } from '../results/entry';
import { folio } from '../sampling/sample';
import {
  anyNumber,
  anyText,
  choice,
  defineCall,
  defineDownload,
  email,
  flag,
  id,
  instant,
  link,
  list,
  name,
  notes,
  optional,
  page,
  reportFields,
  revision,
  baseRevision,
  search,
  shape,
  text,
  withRule,
  type ReplyOf,
  type TypeOf,
} from '../toolkit';
import { laboratoryId } from './catalogue';

export const MAX_BAGS = 400;

const reading = {
  method: 'GET',
  access: 'labWork',
  effect: 'read',
  topics: ['samples', 'results'],
} as const;
const writing = { ...reading, method: 'POST', effect: 'write' } as const;

const customer = shape({ _id: id, revision, name: anyText, email: anyText, phone: anyText });
export type Customer = TypeOf<typeof customer>;
const contactFields = { email: optional(email), phone: optional(phone) };

export const listCustomers = defineCall({
  ...reading,
  path: 'lab/customers',
  summary: "The first of a laboratory's walk-in customers that match",
  request: shape({ laboratoryId, search }),
  response: shape({ customers: list(customer) }),
});

export const updateCustomer = defineCall({
  ...writing,
  path: 'lab/update-customer',
  summary: "Replaces a walk-in customer's name and contact",
  request: shape({ customerId: id, revision: baseRevision, name, ...contactFields }),
  response: shape({ customer }),
});

export const registerWalkIn = defineCall({
  ...writing,
  path: 'lab/register-walk-in',
  summary: "Receives a walk-in customer's bags under a folio, each with a new kit code",
  topics: ['samples', 'results', 'kits'],
  request: withRule(
    shape({
      laboratoryId,
      /** A customer who has been here before. Otherwise `name` makes a new one. */
      customerId: optional(id),
      name: optional(name),
      ...contactFields,
      /** What the customer calls each. */
      bags: list(name, { min: 1, max: MAX_BAGS }),
      testIds: list(id, { max: MAX_READINGS }),
      /** `INITIAL` adds a valuation. */
      tracingStatus: choice(ANALYSIS_TYPES),
      crop: optional(name),
      depth: enteredDepth,
      /** Set for plant tissue. */
      plantPart: optional(choice(PLANT_PARTS)),
      notes,
    }),
    (input) => ({ name: (input.customerId ?? input.name) ? undefined : 'required' }),
  ),
  response: shape({
    folio: anyText,
    samples: list(shape({ _id: id, name: anyText, kit: anyText })),
  }),
});

const reportLink = shape({ _id: id, createdAt: instant, mailedTo: anyText });

export const listWalkIns = defineCall({
  ...reading,
  path: 'lab/walk-ins',
  summary: "The folios of a laboratory's walk-in customers, newest first, from page 0",
  request: shape({ laboratoryId, search, page }),
  response: shape({
    folios: list(
      shape({
        folio: anyText,
        receivedAt: instant,
        customer,
        kits: list(anyText),
        published: anyNumber,
        rejected: anyNumber,
        /** Those that have not been revoked. */
        links: list(reportLink),
      }),
    ),
  }),
});
export type WalkIn = ReplyOf<typeof listWalkIns>['folios'][number];

export const shareReport = defineCall({
  ...writing,
  path: 'lab/share-report',
  summary: "Makes a link to a walk-in customer's report, and may mail it to them with the PDF",
  secret: true,
  request: shape({ folio, mail: optional(choice(['link', 'pdf'])) }),
  /** The address is shown only this once. */
  response: shape({ link: reportLink, url: anyText }),
});

export const revokeReportLink = defineCall({
  ...writing,
  path: 'lab/revoke-report-link',
  summary: 'Ends a link to a report',
  request: shape({ linkId: id }),
  response: shape({ success: flag }),
});

export const openSharedReport = defineCall({
  method: 'POST',
  path: 'reports/open',
  summary: "What a report's link leads to, given the secret after its `#`",
  access: 'public',
  effect: 'read',
  topics: [],
  request: shape({ token: text(200) }),
  response: shape({ laboratory: anyText, customer: anyText, folio: anyText, url: link }),
});

export const downloadSharedReport = defineDownload({
  path: 'reports/shared/{linkId}',
  summary: "The PDF of a walk-in customer's folio, while its link stands",
  contentType: 'application/pdf',
  request: shape({
    linkId: id,
    asOf: instant,
    lang: reportFields.lang,
    timeZone: reportFields.timeZone,
  }),
});
