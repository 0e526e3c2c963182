import { useState, type ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { createProject, updateProject } from '../../src/contract/advice/project-edits';
import { getProject } from '../../src/contract/advice/projects';
import { newId } from '../../src/domain/ids';
import { treatedSurface } from '../../src/domain/pricing';
import { treatedLand } from '../../src/i18n/measures';
import {
  Form,
  Loaded,
  useKeptForm,
  useQuery,
  useRevision,
  useRuntime,
  useSend,
} from '../../src/runtime';
import { Notice } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts } from '../../src/ui/layout';
import { SubmitBar } from '../../src/ui/submit-bar';
import { useNotify } from '../../src/ui/toasts';
import { ContrastSection } from './contrast-section';
import { DesignSection } from './design-section';
import { designInput, designValues, zonesInUse } from './design-values';
import { messages } from './messages';
import { ProductsSection } from './products-section';

export interface ProjectFormProps {
  /** The client of a new project. */
  clientId?: string;
  /** The project to update. */
  projectId?: string;
}

function DesignForm({ clientId, project }: { clientId: string; project?: Project }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const notify = useNotify();
  const send = useSend();
  const { navigation, emit } = useRuntime();
  const [projectId, setId] = useState(() => project?._id ?? newId());
  const revision = useRevision(project?.revision);
  const form = useKeptForm({
    keptAs: ['design', project?._id ?? clientId],
    creates: [projectId, setId],
    revision,
    initial: () => designValues(project),
    struct: createProject.request,
    toInput: (values) => ({ ...designInput(values), _id: projectId, client: clientId }),
    // The struct's rules across fields wait for every field to be valid, which would be a second round.
    rules: ({ projectType, phenologicalStage }) => ({
      phenologicalStage: projectType !== 'PRODUCT_SETUP' && !phenologicalStage && 'required',
    }),
    onCorrect: (input, { finish }) => send(updateProject, { ...input, projectId }).then(finish),
    async onSubmit(input) {
      await (project
        ? send(updateProject, { ...input, projectId, revision: revision.base })
        : send(createProject, input));
      notify('good', t(project ? 'updated' : 'created'));
      emit({ type: 'saved', kind: 'project', id: projectId });
      navigation.go({ to: 'project', projectId }, { replace: true });
    },
  });
  const fixed = project !== undefined && project.status !== 'NEW';
  const isContrast = form.values.variant === 'CONTRAST';
  const contrast = { form, clientId, fixed };

  return (
    <Form form={form} page="narrow">
      {fixed && <Notice>{t('fixed')}</Notice>}
      <DesignSection form={form} fixed={fixed} />
      <ContrastSection {...contrast} side="main" title={t(isContrast ? 'main' : 'units')} />
      {isContrast && <ContrastSection {...contrast} side="secondary" title={t('control')} />}
      {form.values.projectType === 'PRODUCT_SETUP' && (
        <ProductsSection subject={project?._id ?? clientId} {...form.field('products')} />
      )}
      {form.notice}
      <SubmitBar busy={form.busy}>
        <Facts
          facts={[
            [
              t('size'),
              treatedLand(format, treatedSurface(zonesInUse(form.values).map(({ ha }) => ha))),
            ],
          ]}
        />
      </SubmitBar>
    </Form>
  );
}

export function ProjectForm({ clientId = '', projectId }: ProjectFormProps): ReactElement {
  const query = useQuery(getProject, projectId ? { projectId } : null);
  if (!projectId) return <DesignForm key={clientId} clientId={clientId} />;
  return (
    <Loaded query={query}>
      {({ project }) => <DesignForm key={projectId} clientId={project.client} project={project} />}
    </Loaded>
  );
}
