import { MAX_ROUNDS } from '../../domain/projects';
import { CURRENCIES } from '../../domain/proposals';
import {
  anyNumber,
  baseOf,
  baseRevision,
  choice,
  day,
  defineCall,
  defineDownload,
  flag,
  id,
  list,
  number,
  optional,
  reportFields,
  shape,
} from '../toolkit';
import { outcome, prices, roundFields, seriesFields } from './outcome';
import { project } from './project';

const reading = { method: 'GET', effect: 'read' } as const;
const SHOWN = ['samples', 'results', 'logbook', 'areas'] as const;
const ofProject = {
  ...reading,
  access: 'viewProjects',
  topics: ['projects', ...SHOWN],
  request: shape({ projectId: id }),
} as const;

export const getProjectEffects = defineCall({
  ...ofProject,
  path: 'project/effects',
  summary:
    "Each side's change from its baseline, and main against control, for each test and round",
  response: shape({ effects: list(shape({ ...seriesFields, ...roundFields })) }),
});

export const getProjectOutcome = defineCall({
  ...ofProject,
  path: 'project/outcome',
  summary:
    "A project's effects with each zone's amounts, its applications, its weak points and its yields",
  response: shape({ outcome }),
});

export const getProtocolOutcome = defineCall({
  ...reading,
  path: 'profit/outcome',
  summary: 'The same for an accepted protocol, which has no control. `profitId` is the protocol',
  access: 'viewProfits',
  topics: ['proposals', ...SHOWN],
  request: shape({ profitId: id }),
  response: shape({ outcome }),
});

export const listProjectRounds = defineCall({
  ...ofProject,
  path: 'project/rounds',
  summary:
    "A project's planned baseline and rounds, with how many of their samples have been taken",
  response: shape({
    rounds: list(shape({ round: anyNumber, date: day, planned: anyNumber, taken: anyNumber })),
  }),
});

export const planProjectRounds = defineCall({
  method: 'POST',
  path: 'project/plan-rounds',
  summary:
    "Plans a sample in each zone for the baseline and each round, and widens the project's dates to hold them",
  access: 'manageProjects',
  effect: 'write',
  topics: ['projects', 'samples'],
  request: shape({
    projectId: id,
    revision: baseRevision,
    baselineDate: day,
    rounds: number(1, MAX_ROUNDS, { whole: true }),
    everyWeeks: number(1, 52, { whole: true }),
  }),
  response: shape({ success: flag, project }),
});

const price = optional(number(0, 100_000_000));
const pricing = { method: 'POST', effect: 'write', response: shape({ prices }) } as const;

export const setProjectPrices = defineCall({
  ...pricing,
  path: 'project/set-prices',
  summary: 'Replaces the price of a tonne of the crop, and the cost of treating a hectare',
  access: 'manageProjects',
  topics: ['projects'],
  request: shape({
    projectId: id,
    cropPrice: price,
    cost: price,
    currency: choice(CURRENCIES),
    base: baseOf(prices, ['cropPrice', 'cost', 'currency']),
  }),
});

export const setProtocolCropPrice = defineCall({
  ...pricing,
  path: 'profit/set-crop-price',
  summary: "Replaces the price of a tonne of the crop, in the accepted version's currency",
  access: 'manageProfits',
  topics: ['proposals'],
  request: shape({ profitVersionId: id, cropPrice: price, base: baseOf(prices, ['cropPrice']) }),
});

const ofTrial = shape({ subject: choice(['projects', 'protocols']), id, ...reportFields });

export const downloadOutcome = defineDownload({
  path: 'reports/outcomes/{subject}/{id}',
  summary: "The PDF of a project's or a protocol's outcome",
  contentType: 'application/pdf',
  request: ofTrial,
});

export const downloadOutcomeRows = defineDownload({
  path: 'reports/outcome-rows/{subject}/{id}',
  summary: 'The readings behind an outcome, a row each',
  contentType: 'text/csv',
  request: ofTrial,
});
