export default {
  greeting: 'Hello {{name}},',
  linkFallback: 'If the button does not work, open this address:',
  'reset.subject': 'Choose a new Edafo password',
  'reset.body':
    'A new password was requested for your account. The link works once, for one hour. If it was not you, ignore this message: your password stays as it is.',
  'reset.action': 'Choose a new password',
  'invitation.subject': 'You are invited to Edafo',
  'invitation.body':
    'An Edafo account has been made for you, for soil samples and their laboratory results. The link works once, for seven days.',
  'invitation.action': 'Choose your password',
  'report.subject': 'Your results from {{laboratory}}, folio {{folio}}',
  'report.body':
    '{{laboratory}} has published the report of folio {{folio}}. The link always gives its latest revision.',
  'report.action': 'Open the report',
  'webhook.subject': 'The webhook of "{{name}}" is off',
  'webhook.gone': 'Your server answered 410 Gone, which asks Edafo to stop.',
  'webhook.failing': 'Your server has accepted no event for three days.',
  'webhook.restored': 'Edafo was restored from a backup, and a backup holds no webhook’s secret.',
  'webhook.body':
    'Events wait in the log for 30 days. Turn the webhook on again, and then resend them.',
  'webhook.action': 'Open Edafo',
} as const;
