export default {
  nextStep: 'Next step',
  noAdvice: 'No advice has been written on this result yet.',
  underWay: 'Treatment under way',
  proposed: 'Treatment proposed',
  drafted: 'Treatment being prepared',
  call: 'Call {{name}}',
  'ask.advice': 'Ask for advice',
  'ask.sample': 'Ask for a new sample',
  told: 'Your request was sent',
  'asked.advice': 'Advice was asked for on {{date}}.',
  'asked.sample': 'A new sample was asked for on {{date}}.',
  closeRequest: 'Close request',
} as const;
