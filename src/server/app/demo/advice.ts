import { createAdviceText } from '../../../contract/advice/advice-texts';
import { writeAdvice } from '../../../contract/advice/recommendations';
import { listAttention } from '../../../contract/results/attention';
import type { Stage } from './stage';

const WILT =
  'Walk the field this week and flag the plants that wilt at midday. Work it last, and clean the machinery before it goes to another field. I will call you about the next crop.';

const DRAIN =
  'Let the beds drain between irrigations, and pull the plants that have died. I will propose a treatment, and the next sample will show whether it works.';

/** Invented, like the rest of the demo. They are not agronomic advice. */
const TEXTS = [
  { title: 'Wilt: contain it', test: 'Fusarium oxysporum', text: WILT },
  {
    title: 'Wilt in strawberry: replanting',
    test: 'Fusarium oxysporum',
    crop: 'strawberry',
    text: 'Do not replant strawberry here until we have a new sample. Keep the lot numbers of the transplants.',
  },
  {
    title: 'Sample again',
    text: 'Let us sample the same points again in a month, before we decide on a treatment.',
  },
];

/** The distributor's texts, and advice on two of the high results. */
export async function addAdvice(stage: Stage): Promise<void> {
  stage.travel(16);
  for (const text of TEXTS) await stage.act('general', createAdviceText, text);

  const { areas } = await stage.act('advisor', listAttention, { view: 'high' });
  const sampled = areas.flatMap(({ sampleId, ...area }) => (sampleId ? { ...area, sampleId } : []));
  const treated = sampled.find(({ name }) => name === 'El Pozo');
  const wilted = sampled.find(({ clientId }) => clientId === stage.idOf('turbio'));
  if (treated) await stage.act('advisor', writeAdvice, { sampleId: treated.sampleId, text: DRAIN });
  if (wilted) await stage.act('advisor', writeAdvice, { sampleId: wilted.sampleId, text: WILT });
}
