import { onDemand } from '../../src/runtime';

export { SignIn } from './sign-in';

// Sign-in is the first screen that loads, so the others are kept out of its bundle.
export const NewPassword = onDemand(() => import('./new-password'), 'NewPassword');
export const Profile = onDemand(() => import('./profile'), 'Profile');
export const DistributorDialog = onDemand(
  () => import('./distributor-dialog'),
  'DistributorDialog',
);
