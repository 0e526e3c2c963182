import { madeBy, nothing } from './example';

const ofClient = (world) => ({ client: world.client });
const ofSample = async (world) => ({ sampleId: await world.id('published') });
const advice = async (world) => ({ ...(await ofSample(world)), text: 'Rotate this field.' });
const TEXT = { title: 'Wilt', test: 'Fusarium oxysporum', text: 'Rotate this field.' };
const savedText = async ({ staff }) => (await staff.post('advice/add-text', TEXT)).text;

export const attentionExamples = {
  ...madeBy('general', {
    listReadings: ofClient,
    listAttention: ofClient,
    countAttention: ofClient,
    countAttentionByClient: nothing,
    listResultChoices: ofClient,
    getResultLayer: ofClient,
    mapAttention: ofClient,
    exportReadings: (world) => ({ ...ofClient(world), format: 'csv' }),
    setOldLimit: (world) => ({ days: 180, distributorId: world.distributor }),
    setDigestMail: () => ({ digest: true }),
    rankAmongPeers: ofSample,
    getFollowUp: ofSample,
    writeAdvice: advice,
    withdrawAdvice: async (world) =>
      (await world.staff.post('advice/write', await advice(world))).advice,
    listAdviceTexts: nothing,
    createAdviceText: () => TEXT,
    updateAdviceText: savedText,
    deleteAdviceText: savedText,
    listFeeds: nothing,
    createFeed: (world) => ({ ...ofClient(world), name: 'Report' }),
    revokeFeed: async ({ staff }) =>
      (await staff.post('results/create-feed', { name: 'Report' })).feed,
  }),
  ...madeBy('owner', {
    askAdvisor: async (world) => ({ ...(await ofSample(world)), kind: 'advice' }),
    async closeRequest(world) {
      const owner = await world.demo.as('owner');
      return (await owner.post('advice/ask', { ...(await ofSample(world)), kind: 'sample' }))
        .request;
    },
  }),
};
