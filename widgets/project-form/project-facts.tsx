import { useState, type ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { treatedLand } from '../../src/i18n/measures';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useCropName } from '../../src/parts/crops';
import { IconButton } from '../../src/ui/button';
import { Pencil } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Section, type Fact } from '../../src/ui/layout';
import { DetailsDialog, FarmDialog, PROJECT_DATES } from './detail-dialogs';
import { messages } from './messages';
import { ProductLine } from './product-line';

function Text({ label, text }: { label: string; text: string }): ReactElement | null {
  if (!text) return null;
  return (
    <div>
      <p className="muted small">{label}</p>
      <p className="prose">{text}</p>
    </div>
  );
}

export function ProjectFacts({
  project,
  editable,
}: {
  project: Project;
  editable: boolean;
}): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const cropName = useCropName();
  const format = useFormat();
  const [editing, setEditing] = useState<'details' | 'farm' | null>(null);
  const close = (): void => setEditing(null);
  const { mainContrast, secondaryContrast, phenologicalStage: stage } = project;
  const sides = [mainContrast, secondaryContrast].map(({ name, cropZones }, side): Fact => [
    `${t(side === 1 ? 'control' : project.isContrast ? 'main' : 'units')}: ${name}`,
    cropZones.map(({ cropZoneName }) => cropZoneName).join(', '),
  ]);
  const dates = PROJECT_DATES.map((key): Fact => [
    t(key),
    project[key] ? format.day(project[key]) : t('notSet'),
  ]);

  return (
    <div className="columns halves">
      <Section
        title={t('general')}
        aside={
          editable && (
            <IconButton
              icon={Pencil}
              label={t('editDetails')}
              onClick={() => setEditing('details')}
            />
          )
        }
      >
        <Facts
          facts={[
            [t('type'), t(`type.${project.type}`)],
            [t('variant'), t(`variant.${project.variant}`)],
            [t('responsible'), project.assignedTo?.name ?? t('notSet')],
            [t('country'), project.country],
            [t('city'), project.city],
          ]}
        />
        <Text label={t('objective')} text={project.target} />
        <Text label={t('description')} text={project.description} />
        <h3>{t('dates')}</h3>
        <Facts facts={dates} />
      </Section>
      <Section
        title={t('agricultural')}
        aside={
          editable && (
            <IconButton icon={Pencil} label={t('editFarm')} onClick={() => setEditing('farm')} />
          )
        }
      >
        <Facts
          facts={[
            [t('crop'), cropName(project.crop)],
            [t('stage'), stage && word(`stage.${stage}`)],
            [t('size'), treatedLand(format, project.size)],
            ...sides,
          ]}
        />
        {project.products.length > 0 && <h3>{t('products')}</h3>}
        <ul className="divided">
          {project.products.map((product) => (
            <ProductLine key={product.uuid} product={product} />
          ))}
        </ul>
        <Text label={t('farmDescription')} text={project.farmDescription || t('notSet')} />
      </Section>
      {editing === 'details' && <DetailsDialog project={project} onClose={close} />}
      {editing === 'farm' && <FarmDialog project={project} onClose={close} />}
    </div>
  );
}
