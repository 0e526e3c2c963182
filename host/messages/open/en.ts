export default {
  'title.signIn': 'Log in',
  'title.setPassword': 'New password',
  'title.sharedArea': 'Area profile',
  tagline: 'From the field to a result you can act on.',
  language: 'Language',
  installed: 'You are using the installed app.',
  installSteps:
    'Open your browser’s menu and choose “Install app” or “Add to Home screen”. On an iPhone, it is in the Share menu.',
  getApp: 'Get the sampling app',
  updateReady: 'A new version is ready.',
  later: 'Later',
  update: 'Update',
  'title.sharedReport': 'Laboratory report',
} as const;
