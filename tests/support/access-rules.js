const STAFF = 'admin general manager seller advisor coordinator sampler';
export const ACCOUNTS = `${STAFF} owner worker lab technician`.split(' ');

/** Who holds each ability in the demo. It is written apart from the table that the server asks. */
export const HOLDERS = {
  signedIn: ACCOUNTS.join(' '),
  viewFarm: `${STAFF} owner worker`,
  readLogbook: `${STAFF} owner worker`,
  writeLogbook: `${STAFF} owner worker`,
  fieldWork: `${STAFF} owner`,
  assignAreas: 'admin general manager coordinator',
  viewClients: STAFF,
  viewResults: `${STAFF} owner worker`,
  writeAdvice: 'general manager seller advisor',
  askAdvisor: 'owner worker',
  closeRequests: 'general manager seller advisor owner worker',
  makeFeeds: 'admin general manager seller advisor owner',
  manageClients: 'admin general manager seller advisor sampler',
  inviteContacts: 'admin general manager seller advisor sampler',
  keepFavourites: 'admin seller advisor coordinator',
  viewSellers: 'admin general manager coordinator',
  assignClients: 'admin general manager',
  changeDistributor: 'sampler',
  viewProfits: 'admin general manager seller advisor owner worker',
  manageProfits: 'admin general manager seller advisor owner',
  priceProposals: 'admin general manager seller advisor',
  manageProducts: 'general',
  viewProjects: 'admin general manager advisor owner worker',
  manageProjects: 'admin general manager advisor',
  labWork: 'admin lab technician',
  manageLab: 'admin lab',
  manageKits: 'admin general lab',
  manageEmbeds: 'admin general owner lab',
  shareAreas: 'admin general owner',
  manageUsers: 'admin general owner lab',
  manageDistributor: 'admin general',
  exportData: 'admin general owner',
  administer: 'admin',
};

/** Holders of a call's ability whom a finer rule rightly refuses its example with a 403. */
export const REFUSED_BY_RULE = {
  // The example names the general manager's own sign-in, or a key that is theirs.
  refreshToken: ACCOUNTS.filter((account) => account !== 'general').join(' '),
  previewEmbed: 'admin',
  updateEmbedKey: 'admin',
  getWebhook: 'admin',
  saveWebhook: 'admin',
  changeWebhookSecret: 'admin',
  removeWebhook: 'admin',
  testWebhook: 'admin',
  listWebhookDeliveries: 'admin',
  resendWebhook: 'admin',
  // A laboratory gives no farm's role.
  inviteUser: 'lab',
  // A farm only signs a project off.
  moveProject: 'owner worker',
  // The entry is somebody else's.
  deleteLogEntry: 'worker',
  // The advice is somebody else's.
  withdrawAdvice: 'seller advisor',
  // A technician may discard only a layout.
  discardRun: 'technician',
  // Only the sampler has the permission.
  registerWithoutAdvisor: 'admin general manager seller advisor coordinator owner',
};

/** Fields in which another tenant's id is no trespass, by `call path`. */
export const OPEN_FIELDS = [
  // Any distributor may send its samples to any laboratory.
  /Package (laboratoryId|testIds)|^listOrderableTests /,
  // What an edit started from is only compared with the record.
  / base\./,
  // A key that the device makes up for a line of one record.
  /uuid$/,
  // A code that anybody has is reported as existing, and left alone.
  /^importKits codes/,
  // A cycle that is not the area's gives way to the current one. It has a test of its own.
  /^finishSampling cropCycleId$/,
];

/** What else must change in an example for a field to be read at all, by `call path`. */
export const COMPANIONS = [
  [/^previewEmbed scope/, () => ({ scope: {} })],
  [/^createLogEntry client$/, () => ({ organizationId: undefined })],
  [/Project secondaryContrast/, () => ({ variant: 'CONTRAST' })],
  [/^addProposal versionId$/, () => ({ profitVersionId: undefined })],
  [/^updateProposal versionId$/, () => ({ _id: undefined })],
  // On an area with a planned round, that round is finished instead.
  [/^finishSampling _id$/, async (world) => ({ areaId: (await world.make.area())._id })],
  [
    /^importResults valuations/,
    async (world) => ({ valuations: [{ sampleId: await world.id('published') }] }),
  ],
];
