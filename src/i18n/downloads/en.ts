export default {
  busy: 'The server is busy. Your file will follow when it has room.',
  ahead: 'Your file is waiting its turn. Ahead of it: {{ahead}}.',
  percent: 'Making your file: {{percent}} %',
  ready: 'Your file is ready.',
} as const;
