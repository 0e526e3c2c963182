/** An invented grid survey of one field, before and after its acid corner was limed. */
import type { Area } from '../../../contract/farms/areas';
import { divideArea } from '../../../contract/farms/divisions';
import { importHistory, type HistoryRow } from '../../../contract/results/history';
import { addDays } from '../../../domain/dates';
import { distance } from '../../../domain/geometry/point';
import { round } from '../../../domain/numbers';
import { naturalAngle } from '../../../domain/parts/divide';
import { nth, seededRandom } from './random';
import type { Stage } from './stage';

const CELLS = 36;
/** How long ago each survey was, and how much lower the pH was in the corner. */
const SURVEYS = [
  { daysAgo: 790, acidity: 1.7 },
  { daysAgo: 425, acidity: 0.8 },
];

export async function addSurvey(stage: Stage, area: Area): Promise<void> {
  const { _id: areaId, client, polygon, areaSize } = area;
  const width = Math.sqrt(areaSize * 10_000);
  const grid = { size: Math.round(width / Math.sqrt(CELLS)), angle: naturalAngle(area) };
  const { divided } = await stage.act('general', divideArea, { id: areaId, grid });
  const today = stage.now().toISOString().slice(0, 10);
  const scatter = seededRandom(48_611);

  const rows = SURVEYS.flatMap(({ daysAgo, acidity }) =>
    (divided.division?.parts ?? []).map(({ location }): HistoryRow => {
      const nearness = (corner: number): number =>
        Math.exp(-((distance(location, nth(polygon, corner)) / (0.6 * width)) ** 2));
      const values = [
        {
          test: 'ph',
          method: 'cacl2',
          value: round(6.6 - acidity * nearness(0) + scatter(-0.1, 0.1), 1),
        },
        {
          test: 'p',
          method: 'olsen',
          unit: 'mg/kg',
          value: round(14 + 30 * nearness(2) + scatter(-3, 3), 0),
        },
      ];
      return {
        areaId,
        date: addDays(today, -daysAgo),
        location,
        depth: { top: 0, bottom: 20 },
        values,
      };
    }),
  );
  await stage.act('general', importHistory, { client, source: 'Laboratorio Regional', rows });
}
