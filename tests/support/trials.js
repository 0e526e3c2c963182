import { addDays, localDay } from '../../src/domain/dates';

export const daysAgo = (days) => addDays(localDay(), -days);

/** Small areas of the owner's farm, with no crop. */
export async function plots(api, client, names) {
  const made = [];
  for (const [at, name] of names.entries()) {
    const location = { lat: 21.06 + at / 1000, lng: -101.6 };
    const corners = [
      [0, 0],
      [0, 8],
      [8, 8],
      [8, 0],
    ];
    const polygon = corners.map(([north, east]) => ({
      lat: location.lat + north / 1e4,
      lng: location.lng + east / 1e4,
    }));
    made.push((await api.post('soilAreas/create-area', { client, name, polygon })).soilArea);
  }
  return made;
}

/** A project on these areas, which takes samples from `samplingStartDate`. */
export async function trialOn(api, { main, control = [], samplingStartDate, name = 'Root trial' }) {
  const zonesOf = (areas) => areas.map(({ _id }) => ({ _id }));
  const { project } = await api.post('project/add', {
    client: main[0].client,
    name,
    projectType: 'MISS_TEST',
    variant: control.length > 0 ? 'CONTRAST' : 'UNCONTRASTED',
    crop: 'strawberry',
    phenologicalStage: 'Bloom',
    mainContrast: { name: 'Trichoderma', cropZones: zonesOf(main) },
    secondaryContrast: { name: 'Untreated', cropZones: zonesOf(control) },
  });
  await api.put('project/update-details', { projectId: project._id, samplingStartDate });
  return project._id;
}

export async function complete(api, projectId) {
  for (const status of ['PROCESSING', 'IN_REVIEW', 'IN_PROGRESS', 'COMPLETED'])
    await api.put('project/change-status', { projectId, status });
}
