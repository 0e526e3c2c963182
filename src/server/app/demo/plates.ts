/** The demo laboratory's letterhead, and a walk-in customer's plate with one flag on it. */
import sharp from 'sharp';
import { registerWalkIn } from '../../../contract/laboratory/front-desk';
import { importRun } from '../../../contract/laboratory/runs';
import { saveLetterhead } from '../../../contract/laboratory/settings';
import { uploadImage } from '../../../contract/platform/files';
import { round } from '../../../domain/numbers';
import { layOut } from '../../../domain/runs/layout';
import { UNREAD, type PlannedWell } from '../../../domain/runs/wells';
import { seededRandom } from './random';
import type { Stage } from './stage';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240" viewBox="0 0 24 24">
  <rect width="24" height="24" rx="5" fill="#17558f"/>
  <path d="M10 5h4v5l4 8H6l4-8z" fill="none" stroke="#fff" stroke-width="1.4" stroke-linejoin="round"/>
  <path d="M8.3 14h7.4l1.9 3.7H6.4z" fill="#8fdcae"/>
</svg>`;

const TARGETS = ['Fusarium oxysporum', 'Verticillium dahliae'];
const BAGS = Array.from({ length: 12 }, (_, index) => `Invernadero ${index + 1}`);

export async function addLetterhead(stage: Stage): Promise<void> {
  const file = new Blob([new Uint8Array(await sharp(Buffer.from(LOGO)).png().toBuffer())]);
  await stage.act('lab', saveLetterhead, {
    name: 'Laboratorio Suelo Vivo',
    address: 'Camino Ficticio 100, León, Guanajuato\nlab@demo.example',
    accreditation: 'Accreditation DEMO-0000 (fictitious)',
    note: 'These results apply to the samples as they were received.',
    logo: (await stage.act('lab', uploadImage, { file })).urlImg,
  });
}

/** The same for the replicates of a sample. Null where it has none of the target. */
function copiesIn({ kind, name, target, quantity }: PlannedWell): number | null {
  if (kind !== 'sample') return kind === 'positive' ? 1e4 : quantity;
  const power = seededRandom(7919 * (BAGS.indexOf(name) + 3) + 104_729 * TARGETS.indexOf(target))(
    0,
    5,
  );
  return power < 1.6 ? null : 10 ** power;
}

export async function addPlate(stage: Stage): Promise<void> {
  stage.travel(2);
  const { samples } = await stage.act('technician', registerWalkIn, {
    name: 'Viveros El Ejemplo',
    email: 'viveros@demo.example',
    bags: BAGS,
    testIds: [],
    tracingStatus: 'MONITORING',
  });
  const planned = layOut({
    ...{ size: 96, samples: BAGS, targets: TARGETS, replicates: 2, negatives: 1, positives: 1 },
    standards: [1e6, 1e5, 1e4, 1e3, 1e2],
    isMultiplex: false,
    isByColumn: false,
  });
  const scatter = seededRandom(96);
  const wells = (planned ?? []).map((well) => {
    const copies = copiesIn(well);
    const cq = copies && round(39.2 - 3.38 * Math.log10(copies) + scatter(-0.15, 0.15), 2);
    return { ...well, ...UNREAD, cq };
  });
  const slipped = wells.find(({ kind, cq }) => kind === 'sample' && cq);
  if (slipped?.cq) slipped.cq = round(slipped.cq + 3.1, 2);

  stage.travel(1);
  await stage.act('technician', importRun, {
    name: 'Viveros, placa 1',
    wells,
    targets: TARGETS.map((name) => ({
      name,
      organism: name,
      isInternal: false,
      usesKeptCurve: false,
    })),
    members: samples.map(({ _id, name }) => ({ name, sampleId: _id, mass: null, dilution: null })),
    preparation: { mass: 0.25, elution: 100, template: 2, dilution: 1 },
  });
}
