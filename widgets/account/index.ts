import { lazy } from 'react';

export { SignIn } from './sign-in';

// Sign-in is the first screen that loads, so the others are kept out of its bundle.
export const NewPassword = lazy(async () => ({
  default: (await import('./new-password')).NewPassword,
}));
export const Profile = lazy(async () => ({ default: (await import('./profile')).Profile }));
export const DistributorDialog = lazy(async () => ({
  default: (await import('./distributor-dialog')).DistributorDialog,
}));
