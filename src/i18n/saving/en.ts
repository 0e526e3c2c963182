export default {
  savedHere: 'Saved on this device. It will be sent as soon as it can be.',
  unsent: 'Unsent',
  refused: 'Refused',
  'draft.saving': 'Saving draft…',
  'draft.saved': 'Draft saved',
  draftNotKept:
    'This device could not save your draft: its storage may be full. Free some space, and do not close the app until you finish.',
  mergedTheirs:
    'Someone else changed this while you were editing. The form now has their changes as well as yours. Where you both changed the same thing, save again to replace their change.',
  saveAgain:
    'Someone else changed this while you were editing. What you typed is still here: save again to replace their change.',
  restored: 'Your unsaved changes are back.',
  restoredInDoubt:
    'Your unsaved changes are back. They may have been saved after all, and saving now will not add them twice.',
  restoredOnNewer:
    'Your unsaved changes are back, but the record has changed since you typed them. Check them before you save.',
  savedBeforeEnding:
    'What you had typed before was saved after all. To add this as another one, save again.',
  draftNewer: 'A newer version of the app began this draft. Update the app to go on with it.',
  draftDamaged: 'The earlier draft is damaged and could not be opened. It stays on this device.',
} as const;
