import { onDemand } from '../../src/runtime';

// Each loads by itself: somebody who is signed in needs none of them to see the map.
export const SignIn = onDemand(() => import('./sign-in'), 'SignIn');
export const NewPassword = onDemand(() => import('./new-password'), 'NewPassword');
export const Profile = onDemand(() => import('./profile'), 'Profile');
export const DistributorDialog = onDemand(
  () => import('./distributor-dialog'),
  'DistributorDialog',
);
