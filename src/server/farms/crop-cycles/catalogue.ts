import type * as calls from '../../../contract/farms/crops';
import type { ReplyOf } from '../../../contract/toolkit';
import { isId } from '../../../domain/ids';
import type { Language } from '../../../domain/language';
import { fold, matches } from '../../../domain/text';
import { crops } from '../../../i18n/crops';
import { CROP_KEYS, cropName } from '../../../i18n/crops/name';
import { find, only } from '../../platform/db/rows';
import { cropCycles } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { presentCycle } from './queries';

type Crop = ReplyOf<typeof calls.getCrop>['crop'];

async function describe(keys: readonly string[], language: Language): Promise<Crop[]> {
  const [en, es, pt] = await Promise.all([crops.load('en'), crops.load('es'), crops.load('pt')]);
  return keys.map((key) => {
    const names = { en: cropName(en, key), es: cropName(es, key), pt: cropName(pt, key) };
    return { cropName: key, name: names[language], names };
  });
}

const spellings = (crop: Crop): string[] => [crop.cropName, ...Object.values(crop.names)];

export const listCrops: Handler<typeof calls.listCrops> = async ({ input, locale }) => ({
  crops: (await describe(CROP_KEYS, locale.language))
    .filter((crop) => spellings(crop).some((name) => matches(name, input.search ?? '')))
    .sort((a, b) => a.name.localeCompare(b.name, locale.language)),
});

export const getCrop: Handler<typeof calls.getCrop> = async ({ db, input, locale }) => {
  if (isId(input.crop)) {
    const cycle = await find(db, cropCycles, input.crop);
    const crop = only(await describe([cycle.crop], locale.language));
    return { crop, cropCycle: presentCycle(cycle) };
  }
  const named = (await describe(CROP_KEYS, locale.language)).filter((crop) =>
    spellings(crop).some((name) => fold(name) === fold(input.crop)),
  );
  return { crop: only(named), cropCycle: null };
};
