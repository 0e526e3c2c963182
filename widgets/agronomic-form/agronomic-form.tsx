import { useState, type ReactElement } from 'react';
import { getArea, type Area } from '../../src/contract/farms/areas';
import { saveCropCycle } from '../../src/contract/farms/crop-cycles';
import { currentCycle, hasEnded, plantingFault } from '../../src/domain/crop-cycles';
import { LAND_USES } from '../../src/domain/land-uses';
import { localDay } from '../../src/domain/dates';
import { drawOutline } from '../../src/domain/geometry/outline';
import { newId } from '../../src/domain/ids';
import { savingWords } from '../../src/i18n/saving';
import { vocabulary } from '../../src/i18n/vocabulary';
import { AreaHeading } from '../../src/parts/area-heading';
import { DraftStatus } from '../../src/parts/draft-status';
import {
  draftedValues,
  Form,
  Loaded,
  reasonOf,
  useAccess,
  useDraft,
  useForm,
  useFormDraft,
  useQuery,
  useRuntime,
  useSave,
  useSend,
  type FormDraft,
} from '../../src/runtime';
import { ConfirmDialog } from '../../src/ui/dialog';
import { Notice } from '../../src/ui/feedback';
import { ChoiceField, optionsOf } from '../../src/ui/fields';
import { useFormat, useMessages } from '../../src/ui/language';
import { Loading } from '../../src/ui/states';
import { SubmitBar } from '../../src/ui/submit-bar';
import { CropSection } from './crop-section';
import { CycleHistory } from './cycle-history';
import { CYCLE_DRAFT, type CycleValues } from './draft';
import { EndedNotice } from './ended-notice';
import { IssuesSection } from './issues-section';
import { ManagementSection } from './management-section';
import { messages } from './messages';
import { initialValues, inputOf, nextCycleValues } from './values';

function CycleForm({ area, draft }: { area: Area; draft: FormDraft<CycleValues> }): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(savingWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const save = useSave();
  const send = useSend();
  const { navigation, emit } = useRuntime();
  const mayWork = useAccess().can('fieldWork');
  const [newCycleId] = useState(newId);
  const cycle = currentCycle(area);
  const isOver = cycle !== undefined && hasEnded(cycle, localDay());
  // A dialog that nobody asked for would cover a partner's whole page.
  const isEmbedded = !navigation.hrefOf;
  const [offersNew, setOffersNew] = useState(
    isOver && mayWork && !draft.state.values && !isEmbedded,
  );
  const [hasClashed, setHasClashed] = useState(false);
  const form = useForm({
    initial: () => draftedValues(draft) ?? initialValues(area, localDay(), format.units),
    struct: saveCropCycle.request,
    toInput: (values) => ({
      ...inputOf(values),
      area: area._id,
      _id: newCycleId,
      prefer: hasClashed ? 'mine' : undefined,
    }),
    rules: ({ issueArea, ...values }) => ({
      startDate:
        values.landUse === 'cropLand' && plantingFault(area.cropCycles, values, localDay()),
      issueArea:
        values.landUse === 'cropLand' &&
        issueArea.length > 0 &&
        !drawOutline(issueArea).outline &&
        'not_allowed',
    }),
    guarded: false,
    async onCorrect(input, { values, finish }) {
      const isOpened = values.landUse === 'cropLand';
      const cropCycleId = input.cropCycleId ?? (isOpened ? newCycleId : undefined);
      await send(saveCropCycle, { ...input, cropCycleId, base: undefined });
      return finish();
    },
    async onSubmit(input): Promise<void> {
      const options = { draft: draft.key, done: t('saved'), alertMs: 5000 };
      await save(saveCropCycle, input, options).catch((error: unknown) => {
        if (reasonOf(error) === 'edit_conflict') setHasClashed(true);
        throw error;
      });
      await kept.discard();
      emit({ type: 'saved', kind: 'area', id: area._id });
      navigation.go({ to: 'territory', areaId: area._id }, { replace: true });
    },
  });
  const kept = useFormDraft(draft, form);
  const editedId = form.values.landUse === 'cropLand' && form.values.cropCycleId;

  return (
    <Form form={form} page="narrow" readOnly={!mayWork}>
      <AreaHeading name={area.name} boundary={area} details={[format.hectares(area.areaSize)]} />
      {isEmbedded && isOver && mayWork && form.values.cropCycleId === cycle._id && (
        <EndedNotice
          cycle={cycle}
          onStartNew={() => form.set(nextCycleValues(cycle, format.units))}
        />
      )}
      {hasClashed && <Notice tone="warning">{s('saveAgain')}</Notice>}
      <div className="card section">
        <ChoiceField
          {...form.field('landUse')}
          label={t('landUse')}
          options={optionsOf(LAND_USES, (key) => word(`landUse.${key}`))}
        />
      </div>
      {form.values.landUse === 'cropLand' && (
        <>
          <CropSection form={form} onNewCycle={() => setOffersNew(true)} />
          <ManagementSection form={form} />
          <IssuesSection form={form} area={area} />
        </>
      )}
      <CycleHistory cycles={area.cropCycles.filter(({ _id }) => _id !== editedId)} />
      {cycle && offersNew && (
        <ConfirmDialog
          title={t('newCycleTitle')}
          confirmLabel={t('startNew')}
          cancelLabel={t('keepCycle')}
          onConfirm={() => {
            form.set(nextCycleValues(cycle, format.units));
            setOffersNew(false);
          }}
          onClose={() => setOffersNew(false)}
        >
          {isOver && <p>{t('ended', { date: format.day(cycle.harvestDate) })}</p>}
          <p>{t('newCycleText')}</p>
        </ConfirmDialog>
      )}
      <SubmitBar busy={form.busy}>
        <DraftStatus draft={draft} />
      </SubmitBar>
    </Form>
  );
}

export function AgronomicForm({ areaId }: { areaId: string }): ReactElement {
  const draft = useDraft(CYCLE_DRAFT, areaId);
  return (
    <Loaded query={useQuery(getArea, { id: areaId })}>
      {({ soilArea }) =>
        draft ? <CycleForm key={areaId} area={soilArea} draft={draft} /> : <Loading />
      }
    </Loaded>
  );
}
