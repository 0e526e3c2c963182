export default {
  test: 'Or by one test',
  date: 'As it stood on',
  dateHint: 'Leave it empty for today.',
  show: 'Show on the map',
  imported: 'Imported history',
} as const;
