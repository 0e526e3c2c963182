import type { ReactElement } from 'react';
import type { CropCycle } from '../../src/contract/farms/crop-cycle';
import { AGRO_INPUTS, SOIL_ISSUES } from '../../src/domain/crop-cycles';
import { perLand } from '../../src/domain/per-land';
import { cycleWords } from '../../src/i18n/cycles';
import { useCropName } from '../../src/parts/crops';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Section } from '../../src/ui/layout';
import { messages } from './messages';

function PastCycle({ cycle }: { cycle: CropCycle }): ReactElement {
  const t = useMessages(messages);
  const w = useMessages(cycleWords);
  const format = useFormat();
  const cropName = useCropName();
  const { crop, irrigationSystem } = cycle;
  const practices = crop.agriculturalManagementPractices.map((key) => w(`practice.${key}`));
  const inputs = AGRO_INPUTS.filter((key) => crop.inputsOnCrop[key]).map((key) =>
    w(`input.${key}`),
  );
  const issues = SOIL_ISSUES.filter((key) => crop.detectedIssues[key]).map((key) =>
    w(`issue.${key}`),
  );
  const unit = crop.tonnageYieldUnits ?? 'HECTARE';
  const yieldOf = (tonnes: number): string =>
    unit === 'HECTARE' && format.units === 'us'
      ? `${format.number(perLand('us', tonnes), 2)} ${w('unit.ACRE')}`
      : `${format.number(tonnes)} ${w(`unit.${unit}`)}`;

  return (
    <li className="stack tight">
      <div>
        <h3>{cropName(crop.cropName)}</h3>
        <p className="muted small">
          {format.day(cycle.plantDate)} – {format.day(cycle.harvestDate)}
        </p>
      </div>
      <Facts
        facts={[
          [t('variety'), crop.variety],
          [t('irrigation'), irrigationSystem && w(`irrigation.${irrigationSystem}`)],
          [t('shade'), crop.shadowMesh && w(`shade.${crop.shadowMesh}`)],
          [t('yield'), crop.tonnageYield !== null && yieldOf(crop.tonnageYield)],
          [t('practices'), format.list(practices)],
          [t('inputs'), format.list(inputs)],
          [t('issues'), format.list(issues)],
        ]}
      />
      {crop.descriptionIssue && <p className="prose small">{crop.descriptionIssue}</p>}
    </li>
  );
}

/** `cycles` come oldest first, and are shown newest first. */
export function CycleHistory({ cycles }: { cycles: readonly CropCycle[] }): ReactElement | null {
  const t = useMessages(messages);
  if (cycles.length === 0) return null;
  return (
    <Section title={t('history')}>
      <ul className="divided">
        {cycles.toReversed().map((cycle) => (
          <PastCycle key={cycle._id} cycle={cycle} />
        ))}
      </ul>
    </Section>
  );
}
