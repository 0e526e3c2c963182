import { useState, type ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { listProjectRounds, planProjectRounds } from '../../src/contract/advice/trials';
import { localDay } from '../../src/domain/dates';
import { isCompleted } from '../../src/domain/projects';
import { trialWords } from '../../src/i18n/trials';
import {
  FormDialog,
  Loaded,
  useAccess,
  useKeptForm,
  useQuery,
  useRevision,
  useSaveRecord,
} from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { DateField, NumberField } from '../../src/ui/fields';
import { CalendarDays } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';

function PlanDialog({ project, onClose }: { project: Project; onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const save = useSaveRecord('project', project._id);
  const { _id: projectId, roundPlan, samplingStartDate } = project;
  const revision = useRevision(project.revision);
  const form = useKeptForm({
    keptAs: ['project-rounds', projectId],
    revision,
    initial: {
      baselineDate: roundPlan?.baselineDate ?? samplingStartDate ?? localDay(),
      rounds: String(roundPlan?.rounds ?? 3),
      everyWeeks: String(roundPlan?.everyWeeks ?? 4),
    },
    struct: planProjectRounds.request,
    toInput: (values) => ({ ...values, projectId, revision: revision.base }),
    onSubmit: (input) => save(planProjectRounds, input).then(onClose),
  });
  return (
    <FormDialog title={t('planRounds')} form={form} onClose={onClose}>
      <DateField
        {...form.field('baselineDate')}
        label={t('baselineDate')}
        hint={t('baselineHint')}
      />
      <div className="columns pair">
        <NumberField {...form.field('rounds')} label={t('roundCount')} />
        <NumberField {...form.field('everyWeeks')} label={t('everyWeeks')} />
      </div>
      <p className="muted small">{t('planText')}</p>
    </FormDialog>
  );
}

/** The baseline and the rounds that fall due, while the project runs. */
export function PlannedRounds({ project }: { project: Project }): ReactElement | null {
  const t = useMessages(messages);
  const trial = useMessages(trialWords);
  const format = useFormat();
  const [planning, setPlanning] = useState(false);
  const mayPlan = useAccess().can('manageProjects');
  const isOver = isCompleted(project.status);
  const query = useQuery(listProjectRounds, isOver ? null : { projectId: project._id });
  if (isOver) return null;
  const aside = mayPlan && (
    <Button icon={CalendarDays} onClick={() => setPlanning(true)}>
      {t('planRounds')}
    </Button>
  );
  return (
    <Section title={t('rounds')} aside={aside}>
      <Loaded query={query}>
        {({ rounds }) =>
          rounds.length === 0 ? (
            <p className="muted">{t('noRounds')}</p>
          ) : (
            <ol className="divided">
              {rounds.map(({ round, date, planned, taken }) => (
                <li key={round} className="row wrap">
                  <p className="grow ample">
                    <strong>
                      {round === 0 ? trial('baseline') : t('round', { number: round })}
                    </strong>
                    <span className="muted"> · {format.day(date)}</span>
                  </p>
                  <Badge tone={taken < planned && date <= localDay() ? 'warning' : 'neutral'}>
                    {t('taken', { taken, planned })}
                  </Badge>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      {planning && <PlanDialog project={project} onClose={() => setPlanning(false)} />}
    </Section>
  );
}
