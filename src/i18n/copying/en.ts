export default {
  copy: 'Copy',
  copied: 'Copied',
  copyYourself: 'The text is selected. Copy it from there.',
} as const;
