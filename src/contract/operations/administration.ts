import { anyNumber, anyText, choice, defineCall, flag, nullable, shape } from '../toolkit';

export const COUNTED = [
  'distributors',
  'laboratories',
  'organizations',
  'users',
  'areas',
  'samples',
] as const;

/** What a new installation needs before its first sample, in order. */
export const SET_UP_STEPS = ['laboratory', 'distributor', 'managers', 'kits'] as const;

export const getOverview = defineCall({
  method: 'GET',
  path: 'admin/overview',
  summary: 'How the installation is set up, and how much it holds',
  access: 'administer',
  effect: 'read',
  topics: ['administration', 'clients', 'areas', 'samples', 'kits'],
  request: shape({}),
  response: shape({
    version: anyText,
    database: choice(['embedded', 'postgres']),
    files: choice(['folder', 's3']),
    /** `log` when there is no mail server. */
    mail: choice(['smtp', 'log']),
    waitingMail: anyNumber,
    /** Why a waiting message was last refused. */
    mailError: nullable(anyText),
    counts: shape({
      distributors: anyNumber,
      laboratories: anyNumber,
      organizations: anyNumber,
      users: anyNumber,
      areas: anyNumber,
      samples: anyNumber,
    }),
    setUp: shape({ laboratory: flag, distributor: flag, managers: flag, kits: flag }),
  }),
});
