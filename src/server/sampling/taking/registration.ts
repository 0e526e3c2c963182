import type * as calls from '../../../contract/sampling/registration';
import type { Sample } from '../../../contract/sampling/sample';
import { can } from '../../../domain/abilities';
import { newId } from '../../../domain/ids';
import { fieldsNeededBy } from '../../../domain/samples';
import { find, only, type Row } from '../../platform/db/rows';
import { kits, organizations } from '../../platform/db/schema';
import { claimFiles } from '../../platform/files/references';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { newKitCodes } from '../kits/codes';
import { claimKit } from '../kits/queries';
import { loadSample } from '../samples/queries';
import { addSample, moveSample, type SampleRow } from '../samples/status';
import { believable, noteReplacedDate } from './clock';
import { laboratoryFor } from './routing';

/** A sample with no area is started and finished at once. */
async function register(
  context: Context,
  farm: Row<typeof organizations>,
  details: Partial<SampleRow>,
  dateTaken?: string,
): Promise<Sample> {
  const { db, caller, now } = context;
  const takenAt = believable(now, dateTaken);
  const sample = {
    ...details,
    organizationId: farm.id,
    samplerId: caller.userId,
    laboratoryId: await laboratoryFor(db, farm, null),
    startedAt: takenAt,
    takenAt,
    finishedAt: takenAt,
  };
  const added = await addSample(context, { ...sample, status: 'IN_PROGRESS' });
  await moveSample(context, added, 'VALIDATED');
  await noteReplacedDate(context, added, dateTaken);
  return loadSample(db, added.id);
}

export const registerSample: Handler<typeof calls.registerSample> = async (context) => {
  const { db, input } = context;
  const { _id, client, samplePhotos, cropName, vegetableType, dateTaken, ...details } = input;
  const farm = await find(db, organizations, client);
  if (samplePhotos.length === 0) throw new Refusal('kit_invalid');
  const photos = samplePhotos.map(({ photo }) => photo);
  const fileId = await claimFiles(context, photos);
  const hasPlant = fieldsNeededBy(input.sampleType).includes('vegetableType');

  const registered: Sample[] = [];
  for (const [index, { folio, photo }] of samplePhotos.entries()) {
    const kit = await claimKit(db, folio, farm);
    const sample = {
      ...details,
      id: index === 0 ? _id : undefined,
      crop: cropName,
      vegetableType: hasPlant ? vegetableType : null,
      kitId: kit.id,
      kitPhotoId: fileId(photo),
    };
    registered.push(await register(context, farm, sample, dateTaken));
  }
  return { sample: only(registered), samples: registered };
};

function mayGoWithoutAdvisor({ caller }: Context): boolean {
  return can(caller, 'fieldWork') && caller.permissions.includes('sampling_no_advisor');
}

export const registerWithoutAdvisor: Handler<typeof calls.registerWithoutAdvisor> = async (
  context,
) => {
  const { db, input, now } = context;
  if (!mayGoWithoutAdvisor(context)) throw new Refusal('forbidden');
  const farm = await find(db, organizations, input.client);
  const codes = await newKitCodes(context, input.samples.length);
  const held = { distributorId: farm.distributorId, organizationId: farm.id };
  const bags = codes.map((code) => ({ ...held, code, id: newId(), createdAt: now }));
  await db.insert(kits).values(bags.map((bag) => ({ ...bag, status: 'used' as const })));

  const registered: Sample[] = [];
  for (const [index, { _id, name, cropName }] of input.samples.entries()) {
    const sample = await register(context, farm, {
      id: _id,
      sampleType: 'NO_ADVISOR',
      fieldName: name,
      crop: cropName,
      postalCode: input.postalCode,
      kitId: bags[index]?.id,
    });
    registered.push(sample);
  }
  return { samples: registered };
};

export const checkNoAdvisor: Handler<typeof calls.checkNoAdvisor> = (context) => {
  const allowed = mayGoWithoutAdvisor(context);
  return Promise.resolve({ code: allowed ? 1 : 0, allowed });
};
