import { useMemo, useRef, useState, type ReactElement } from 'react';
import { preparation } from '../../../src/contract/laboratory/run';
import { importRun, uploadRunFile } from '../../../src/contract/laboratory/runs';
import { name, optional, shape } from '../../../src/contract/toolkit';
import { groupBy } from '../../../src/domain/group';
import type { Well } from '../../../src/domain/runs/wells';
import { fold, shorten } from '../../../src/domain/text';
import { failures } from '../../../src/i18n/failures';
import { fileWords } from '../../../src/i18n/files';
import { runWords } from '../../../src/i18n/runs';
import { ImportActions } from '../../../src/parts/files/import-actions';
import { fileKey, useKeptChoices } from '../../../src/parts/files/use-kept-choices';
import { Form, useKeptForm, useNavigation, useSend } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { SelectField, TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages as runMessages } from '../runs/messages';
import {
  PreparationFields,
  preparationOf,
  typedPreparation,
  usePreparationText,
} from '../runs/preparation';
import { messages } from './messages';
import { AssayChoices, SampleChoices, StandardChoices, type ChoiceProps } from './run-choices';
import { NO_CHOICES, planRunImport, type RunChoices, type RunPlan } from './run-plan';
import { mappingToRemember, type ImportProps } from './sources';

interface RunImportProps extends ImportProps {
  file: File;
  wells: Well[];
  layoutId?: string;
}

const STRUCT = shape({ name, preparation: optional(preparation) });

/** What stops the import, and the flags that it would raise. */
function Warnings({ plan: { problem, unnamed, evaluation } }: { plan: RunPlan }): ReactElement {
  const failure = useMessages(failures);
  const f = useMessages(fileWords);
  const words = useMessages(runWords);
  const flags = groupBy(
    problem ? [] : evaluation.flags,
    ({ kind, target }) => `${target}: ${words(kind)}`,
  );
  return (
    <>
      {problem && (
        <Notice tone="danger">
          {failure(problem.reason)} ({shorten(problem.positions.join(', '), 120)})
        </Notice>
      )}
      {unnamed > 0 && (
        <Notice tone="warning">{f('remark.unnamed_wells', { count: unnamed })}</Notice>
      )}
      {Array.from(flags, ([text, own]) => (
        <Notice key={text} tone="warning">
          <strong>{text}</strong>{' '}
          {shorten(own.flatMap(({ sample }) => sample ?? []).join(', '), 200)}
        </Notice>
      ))}
    </>
  );
}

function RunForm(props: RunImportProps & ChoiceProps): ReactElement {
  const { file, plan, sources, choices, isUnsettled, onClose } = props;
  const { layout } = plan;
  const t = useMessages(messages);
  const r = useMessages(runMessages);
  const [send, { go }] = [useSend(), useNavigation()];
  const textOf = usePreparationText();
  const uploaded = useRef<string>(undefined);
  // A dye is for another organism on the next plate, so only a target's choice is worth keeping.
  const assays = plan.assays
    .filter((assay) => !assay.isDye && assay.name in choices.assays)
    .map((assay) => ({ assay: fold(assay.name).slice(0, 200), organism: assay.chosen }));

  const form = useKeptForm({
    keptAs: ['run-import', `${sources.laboratoryId}.${layout?._id ?? ''}.${fileKey(file)}`],
    initial: {
      name: layout?.name ?? file.name.replace(/\.\w+$/, '').slice(0, 200),
      ...typedPreparation(layout?.preparation ?? null),
    },
    struct: STRUCT,
    guarded: false,
    // Left blank, the layout's figures would apply unseen.
    rules: (values) => ({
      'preparation.mass': Boolean(layout?.preparation) && !preparationOf(values) && 'required',
    }),
    toInput: (values) => ({ name: values.name, preparation: preparationOf(values) }),
    async onSubmit(input) {
      if (isUnsettled || !plan.isReady) return;
      uploaded.current ??= (
        await send(uploadRunFile, { name: file.name.slice(0, 255), file })
      ).file;
      const { runId } = await send(importRun, {
        name: input.name,
        preparation: input.preparation,
        laboratoryId: sources.laboratoryId,
        runId: layout?._id,
        file: uploaded.current,
        wells: plan.given,
        targets: plan.assays,
        members: plan.members,
        mapping: mappingToRemember(props, assays),
      });
      onClose();
      go({ to: 'run', runId });
    },
  });

  const prepared = preparationOf(form.values);
  const inUse = prepared ? textOf(prepared) : r('noPreparation');

  return (
    <Form form={form}>
      <Warnings plan={plan} />
      {plan.assays.length > 0 && (
        <>
          <PreparationFields
            form={form}
            last={layout?.preparation ? null : sources.runs.preparation}
          />
          <AssayChoices {...props} />
          <StandardChoices {...props} />
          <SampleChoices {...props} />
          <TextField {...form.field('name')} label={r('name')} />
        </>
      )}
      <ImportActions
        label={t('saveRun')}
        note={plan.evaluation.curves.length > 0 ? inUse : undefined}
        action={{ run: () => form.submit(), busy: form.busy }}
        disabled={isUnsettled || !plan.isReady}
        onClose={onClose}
      />
    </Form>
  );
}

/** Makes a run of an instrument's file, with or without a layout. */
export function RunImport(props: RunImportProps): ReactElement {
  const { file, wells, results, sources, layoutId } = props;
  const t = useMessages(messages);
  const blank: RunChoices = { ...NO_CHOICES, layoutId };
  const [choices, setChoices] = useState(blank);
  useKeptChoices({
    keptAs: ['run-choices', layoutId ?? sources.laboratoryId],
    ...{ file, blank, choices },
    restore: setChoices,
  });
  const plan = useMemo(
    () => planRunImport(wells, results, sources, choices),
    [wells, results, sources, choices],
  );
  const onChange = (changes: Partial<RunChoices>): void => setChoices({ ...choices, ...changes });
  const { layouts } = sources.runs;
  return (
    <>
      {layouts.length > 0 && !layoutId && (
        <SelectField
          label={t('layout')}
          placeholder={t('noLayout')}
          options={layouts.map((layout) => ({ value: layout._id, label: layout.name }))}
          value={plan.layout?._id ?? ''}
          onChange={(chosen) => onChange({ layoutId: chosen })}
        />
      )}
      <RunForm key={plan.layout?._id} {...props} {...{ plan, choices, onChange }} />
    </>
  );
}
