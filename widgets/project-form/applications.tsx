import { useState, type ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { addApplication, removeApplication } from '../../src/contract/advice/project-edits';
import { localDay } from '../../src/domain/dates';
import { newId } from '../../src/domain/ids';
import { ConfirmAction, FormDialog, useForm, useRuntime, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { DateField, SelectField } from '../../src/ui/fields';
import { Plus } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import { ProductLine } from './product-line';

type Application = Project['applications'][number];

function ApplicationDialog({
  project,
  onClose,
}: {
  project: Project;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  const [uuid] = useState(newId);
  const { products, _id: projectId } = project;
  const form = useForm({
    initial: { productId: '', applicationDate: localDay() },
    struct: addApplication.request,
    rules: ({ applicationDate }) => ({
      applicationDate: applicationDate > localDay() && 'in_future',
    }),
    toInput: ({ productId, applicationDate }) => ({
      ...products.find((product) => product.uuid === productId),
      uuid,
      projectId,
      applicationDate,
    }),
    async onSubmit(input) {
      await send(addApplication, input);
      emit({ type: 'saved', kind: 'project', id: project._id });
      notify('good', t('applicationAdded'));
      onClose();
    },
  });
  return (
    <FormDialog title={t('addApplication')} form={form} onClose={onClose}>
      <SelectField
        {...form.field('productId', 'name')}
        label={t('product')}
        options={products.map((product) => ({ value: product.uuid, label: product.name }))}
      />
      <DateField {...form.field('applicationDate')} label={t('applicationDate')} />
    </FormDialog>
  );
}

export function Applications({
  project,
  editable,
}: {
  project: Project;
  editable: boolean;
}): ReactElement | null {
  const t = useMessages(messages);
  const format = useFormat();
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  const [open, setOpen] = useState<Application | 'new' | null>(null);
  const close = (): void => setOpen(null);
  const { products, applications } = project;
  if (products.length + applications.length === 0) return null;
  const titleOf = ({ applicationDate, name }: Application): string =>
    `${format.day(applicationDate)} · ${name}`;

  async function remove({ uuid }: Application): Promise<void> {
    await send(removeApplication, { projectId: project._id, uuidToRemove: uuid });
    emit({ type: 'saved', kind: 'project', id: project._id });
    notify('good', t('applicationRemoved'));
  }

  return (
    <div className="columns halves">
      <Section title={t('products')}>
        <ul className="divided">
          {products.map((product) => (
            <ProductLine key={product.uuid} product={product} />
          ))}
        </ul>
      </Section>
      <Section
        title={t('applications')}
        aside={
          editable &&
          products.length > 0 && (
            <Button icon={Plus} onClick={() => setOpen('new')}>
              {t('addApplication')}
            </Button>
          )
        }
      >
        {applications.length === 0 && <p className="muted">{t('noApplications')}</p>}
        <ul className="divided">
          {applications.map((applied) => (
            <ProductLine
              key={applied.uuid}
              product={applied}
              title={titleOf(applied)}
              onRemove={editable ? () => setOpen(applied) : undefined}
            />
          ))}
        </ul>
      </Section>
      {open === 'new' && <ApplicationDialog project={project} onClose={close} />}
      {open && open !== 'new' && (
        <ConfirmAction
          danger
          title={t('removeApplication')}
          action={() => remove(open)}
          onClose={close}
        >
          {titleOf(open)}
        </ConfirmAction>
      )}
    </div>
  );
}
