import type { ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { describeFarm, updateProjectDetails } from '../../src/contract/advice/project-edits';
import { listProjectStaff } from '../../src/contract/advice/projects';
import { FormDialog, useKeptForm, useQuery, useRevision, useSaveRecord } from '../../src/runtime';
import { DateField, SelectField, TextArea, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

export const PROJECT_DATES = [
  'commercialLaunchDate',
  'samplingStartDate',
  'projectEndDate',
] as const;

interface DetailDialogProps {
  project: Project;
  onClose: () => void;
}

export function DetailsDialog({ project, onClose }: DetailDialogProps): ReactElement {
  const t = useMessages(messages);
  const save = useSaveRecord('project', project._id);
  const { _id: projectId, target, country, assignedTo } = project;
  const staff =
    useQuery(listProjectStaff, { projectId }).data?.staff ?? (assignedTo ? [assignedTo] : []);
  const revision = useRevision(project.revision);
  const form = useKeptForm({
    keptAs: ['project-details', projectId],
    revision,
    initial: {
      target,
      country,
      assignedTo: assignedTo?._id ?? '',
      commercialLaunchDate: project.commercialLaunchDate ?? '',
      samplingStartDate: project.samplingStartDate ?? '',
      projectEndDate: project.projectEndDate ?? '',
    },
    struct: updateProjectDetails.request,
    toInput: (values) => ({ ...values, projectId, revision: revision.base }),
    onSubmit: (input) => save(updateProjectDetails, input, { done: t('updated') }).then(onClose),
  });
  return (
    <FormDialog title={t('editDetails')} form={form} onClose={onClose}>
      <TextArea {...form.field('target')} label={t('objective')} optional />
      <TextField {...form.field('country')} label={t('country')} optional />
      <SelectField
        {...form.field('assignedTo')}
        label={t('responsible')}
        optional
        options={staff.map(({ _id, name }) => ({ value: _id, label: name }))}
      />
      {PROJECT_DATES.map((date) => (
        <DateField key={date} {...form.field(date)} label={t(date)} optional />
      ))}
    </FormDialog>
  );
}

export function FarmDialog({ project, onClose }: DetailDialogProps): ReactElement {
  const t = useMessages(messages);
  const save = useSaveRecord('project', project._id);
  const revision = useRevision(project.revision);
  const form = useKeptForm({
    keptAs: ['project-farm', project._id],
    revision,
    initial: { farmDescription: project.farmDescription },
    struct: describeFarm.request,
    toInput: (values) => ({ ...values, projectId: project._id, revision: revision.base }),
    onSubmit: (input) => save(describeFarm, input, { done: t('descriptionSaved') }).then(onClose),
  });
  return (
    <FormDialog title={t('agricultural')} form={form} onClose={onClose}>
      <TextArea {...form.field('farmDescription')} label={t('farmDescription')} />
    </FormDialog>
  );
}
