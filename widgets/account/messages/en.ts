export default {
  signIn: 'Log in',
  email: 'Email',
  password: 'Password',
  demoTitle: 'Demo with fictitious data. Try it as:',
} as const;
