export default {
  signIn: 'Log in',
  email: 'Email',
  password: 'Password',
  demoTitle: 'Demo with fictitious data. Try it as:',
  forgot: 'Forgot your password?',
  'demo.sampler': 'Sampler',
  'demo.lab': 'Laboratory manager',
  'demo.owner': 'Farm administrator',
} as const;
