import type { Area } from '../../../contract/farms/areas';
import { uploadImage } from '../../../contract/platform/files';
import { createLogEntry } from '../../../contract/farms/logbook';
import { BRAND } from '../../../domain/brand';
import type { LogSubject } from '../../../domain/logbook';
import { soilPhoto } from './photos';
import { nth, seededRandom } from './random';
import type { Stage } from './stage';

const OURS = `${BRAND} product application` as const;

/** Oldest first. The applications fall between the sampling visits to the same fields. */
const ENTRIES: [daysAgo: number, field: number, subject: LogSubject, description: string][] = [
  [166, 0, 'Problem detected', 'Plants wilt at midday in the low corner. Crowns are brown inside.'],
  [163, 2, 'Problem detected', 'Uneven emergence, with dark lesions on the stems.'],
  [148, 0, OURS, 'Trichoderma and Bacillus blend through the drip line.'],
  [146, 1, 'Product application', 'Compost spread between the rows.'],
  [144, 2, OURS, 'Bacillus drench at the foot of the plants.'],
  [128, 0, 'Product application', 'Humic acids with the irrigation.'],
  [118, 1, 'Vegetative development', 'An even stand, with eight to ten leaves.'],
  [98, 0, OURS, 'Second application of the blend, after the monitoring result.'],
  [92, 1, OURS, 'Trichoderma with the irrigation.'],
  [84, 2, 'Product application', 'Gypsum on the compacted headland.'],
  [71, 3, 'Other', 'Drip filters cleaned and two lines replaced.'],
  [48, 2, OURS, 'Second Bacillus drench.'],
  [41, 0, OURS, 'Maintenance application of the blend.'],
  [36, 1, 'Product application', 'Seaweed extract as a foliar spray.'],
  [12, 0, 'Vegetative development', 'New white roots. No wilting in the low corner.'],
  [6, 5, 'Problem detected', 'Small galls on the roots of plants near the tunnel door.'],
];

/** A season's logbook for one farm. Its entries share two photos, which keeps seeding quick. */
export async function writeLogbook(stage: Stage, areas: readonly Area[]): Promise<void> {
  const random = seededRandom(7);
  const photos: string[] = [];
  for (const index of [0, 1]) {
    const file = await soilPhoto(index, random);
    photos.push((await stage.act('worker', uploadImage, { file })).urlImg);
  }

  for (const [daysAgo, field, subject, description] of ENTRIES) {
    stage.travel(daysAgo);
    const { _id: soilArea, location } = nth(areas, field);
    const shown = subject === 'Problem detected' ? photos : [nth(photos, field)];
    await stage.act(subject === OURS ? 'sampler' : 'worker', createLogEntry, {
      soilArea,
      subject,
      description,
      photographicEvidence: shown.map((img) => ({
        img,
        location: location ?? undefined,
        date: stage.now().toISOString(),
      })),
    });
  }
}
