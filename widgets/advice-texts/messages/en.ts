export default {
  about:
    'Your advisors are offered these texts on results with the same organism and crop. Growers see one only once it is signed.',
  none: 'No texts yet',
  add: 'Add text',
  edit: 'Edit text',
  deleteText: 'Delete text',
  deleteNote: 'Advice that was written from it stays as it is.',
  title: 'Title',
  organism: 'Organism',
  crop: 'Crop',
  text: 'Text',
  anyOrganism: 'Any organism',
  anyCrop: 'Any crop',
} as const;
