import { useState, type ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { addApplication, confirmApplication } from '../../src/contract/advice/project-edits';
import { localDay } from '../../src/domain/dates';
import { newId } from '../../src/domain/ids';
import { numberToTyped } from '../../src/domain/numbers';
import { FormDialog, useKeptForm, useSaveRecord } from '../../src/runtime';
import { DateField, SelectField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { BLANK_PRODUCT, ProductFields } from './product-fields';

interface DialogProps {
  project: Project;
  onClose: () => void;
}

/** One of the project's products or, where it has none, one that is typed here. */
export function ApplicationDialog({ project, onClose }: DialogProps): ReactElement {
  const t = useMessages(messages);
  const save = useSaveRecord('project', project._id);
  const [uuid, setUuid] = useState(newId);
  const { products, applications, _id: projectId } = project;
  const { name, doses, type, activeIngredient, target } =
    (products.length === 0 && applications.at(-1)) || BLANK_PRODUCT;
  const form = useKeptForm({
    keptAs: ['application', projectId],
    sendsUnder: [uuid, setUuid],
    initial: {
      ...{
        name,
        doses: doses === '' ? '' : numberToTyped(Number(doses)),
        type,
        activeIngredient,
        target,
      },
      productId: '',
      applicationDate: localDay(),
    },
    struct: addApplication.request,
    toInput: ({ productId, ...typed }) => ({
      ...typed,
      ...products.find((product) => product.uuid === productId),
      uuid,
      projectId,
    }),
    onSubmit: (input) =>
      save(addApplication, input, { key: uuid, done: t('applicationAdded') }).then(onClose),
  });
  return (
    <FormDialog title={t('addApplication')} form={form} onClose={onClose}>
      {products.length > 0 ? (
        <SelectField
          {...form.field('productId', 'name')}
          label={t('product')}
          options={products.map((product) => ({ value: product.uuid, label: product.name }))}
        />
      ) : (
        <ProductFields field={form.field} />
      )}
      <DateField
        {...form.field('applicationDate')}
        label={t('applicationDate')}
        hint={t('applicationHint')}
      />
    </FormDialog>
  );
}

export function ConfirmPlanDialog({
  project,
  plan,
  onClose,
}: DialogProps & { plan: Project['applications'][number] }): ReactElement {
  const t = useMessages(messages);
  const save = useSaveRecord('project', project._id);
  const today = localDay();
  const form = useKeptForm({
    keptAs: ['applied-plan', `${project._id}.${plan.uuid}`],
    initial: { applicationDate: plan.applicationDate < today ? plan.applicationDate : today },
    struct: confirmApplication.request,
    toInput: (values) => ({ ...values, projectId: project._id, uuid: plan.uuid }),
    onSubmit: (input) =>
      save(confirmApplication, input, { done: t('applicationAdded') }).then(onClose),
  });
  return (
    <FormDialog title={`${t('confirmPlan')}: ${plan.name}`} form={form} onClose={onClose}>
      <DateField {...form.field('applicationDate')} label={t('applicationDate')} max={today} />
    </FormDialog>
  );
}
