import { anyNumber, anyText, choice, defineCall, shape } from './kit';

export const COUNTED = [
  'distributors',
  'laboratories',
  'organizations',
  'users',
  'areas',
  'samples',
] as const;

export const getOverview = defineCall({
  method: 'GET',
  path: 'admin/overview',
  summary: 'How the installation is set up, and how much it holds',
  access: 'administer',
  effect: 'read',
  topics: ['clients', 'areas', 'samples'],
  request: shape({}),
  response: shape({
    version: anyText,
    database: choice(['embedded', 'postgres']),
    mail: choice(['smtp', 'log']),
    waitingMail: anyNumber,
    counts: shape({
      distributors: anyNumber,
      laboratories: anyNumber,
      organizations: anyNumber,
      users: anyNumber,
      areas: anyNumber,
      samples: anyNumber,
    }),
  }),
});
