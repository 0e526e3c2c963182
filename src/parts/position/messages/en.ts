export default {
  waiting: 'Finding your position. With no signal this can take a few minutes.',
  accuracy: 'Position good to {{distance}}',
  poor: 'The position is poor. Wait a moment under open sky.',
} as const;
