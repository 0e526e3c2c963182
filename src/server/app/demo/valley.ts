import { assignClient } from '../../../contract/farms/clients';
import type { Area } from '../../../contract/farms/areas';
import { importHistory, type HistoryRow } from '../../../contract/results/history';
import { addDays } from '../../../domain/dates';
import { levelIn } from '../../../domain/readings/levels';
import { DEMO_TESTS } from './microbiology';
import { valleyValues } from './outbreak';
import { nth } from './random';
import { playRound } from './round';
import type { Stage } from './stage';
import { addSurvey } from './survey';
import { drawFarm } from './territory';
import { VALLEY_FARMS } from './valley-farms';

interface Field {
  area: Area;
  /** Tells it from every other field of the valley. */
  number: number;
  /** It has a result in so many of the three seasons. */
  seasons: number;
  /** Its third season's result is our laboratory's. The rest is history, which is quicker to make. */
  isOurs: boolean;
}

const SEASONS_AGO = [385, 205, 22];
const SAMPLED_CROPS = ['strawberry', 'chillyPepper'];

function valuesOf({ area, number }: Field, season: number): ReturnType<typeof valleyValues> {
  return valleyValues(number, nth(area.polygon, 0), season);
}

function historyRow(field: Field, season: number, date: string): HistoryRow {
  const values = valuesOf(field, season).map((entry) => {
    const { low = null, high = null } = DEMO_TESTS.find(({ test }) => test === entry.test) ?? {};
    return { ...entry, level: (entry.value && levelIn({ low, high }, entry.value)) || undefined };
  });
  return { areaId: field.area._id, date, depth: { top: 0, bottom: 20 }, values };
}

async function importSeasons(stage: Stage, fields: Field[], delay: number): Promise<void> {
  stage.travel(0);
  const today = stage.now().toISOString().slice(0, 10);
  const rows = fields.flatMap((field) =>
    SEASONS_AGO.slice(0, field.isOurs ? 2 : field.seasons).map((daysAgo, season) =>
      historyRow(field, season, addDays(today, -daysAgo - delay)),
    ),
  );
  stage.travel(21);
  const { client } = nth(fields, 0).area;
  await stage.act('general', importHistory, { client, source: 'Laboratorio Regional', rows });
}

/** The valley's farms, with two seasons of imported results and a third that is partly our own. */
export async function addValley(stage: Stage): Promise<void> {
  for (const [index, farm] of VALLEY_FARMS.entries()) {
    const fields = (await drawFarm(stage, farm)).map((area, at): Field => {
      const number = index * farm.fields.length + at;
      const isOurs = SAMPLED_CROPS.includes(nth(farm.fields, at)[1] ?? '');
      const missed = number % 23 === 9 ? 3 : Number(number % 11 === 5);
      return { area, number, isOurs, seasons: isOurs ? 3 : 3 - missed };
    });
    const sellerIds = [stage.idOf(index < 4 ? 'advisor' : 'seller')];
    await stage.act('manager', assignClient, { clientId: stage.idOf(farm.key), sellerIds });
    await importSeasons(stage, fields, 12 + 3 * index);
    if (index === 0) await addSurvey(stage, nth(fields, 0).area);
    const results = fields
      .filter(({ isOurs }) => isOurs)
      .map((field) => ({ area: field.area, readings: valuesOf(field, 2) }));
    const daysAgo = nth(SEASONS_AGO, 2) + 2 * index;
    await playRound(stage, { daysAgo, batch: 1011 + index, results });
  }
}
