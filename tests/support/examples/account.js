import { photo } from '../field-work';
import { madeBy, nothing } from './example';

const upload = async () => ({ file: new Blob([await photo().jpeg().toBuffer()]) });

/** These end the sign-in that sends them, so each is sent with one of its own. */
const signingOut = (input) => ({ as: 'general', input, endsSignIn: true });

export const accountExamples = {
  ...madeBy('general', {
    getAccount: nothing,
    refreshToken: async ({ demo }) => ({ user: (await demo.as('general')).user.userId }),
    updateProfile: async ({ demo }) => ({
      ...(await demo.as('general')).user,
      phone: '4775550100',
    }),
    setLanguage: () => ({ language: 'en' }),
    listDistributors: nothing,
    uploadImage: upload,
    uploadFile: upload,
    getImage: async (world) => ({ url: await world.the('photo') }),
    lookUpPostalCode: () => ({ code: '37000' }),
  }),
  ...madeBy('sampler', {
    changeDistributor: (world) => ({ distributorId: world.distributor }),
  }),
  ...madeBy('admin', { getOverview: nothing }),
  signOut: signingOut(() => ({ pushToken: 'none' })),
  signOutWithoutPush: signingOut(nothing),
};
