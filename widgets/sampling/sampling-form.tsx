import { useEffect, useState, type ReactElement } from 'react';
import { snapshot, useSnapshot } from 'valtio';
import type { Area } from '../../src/contract/farms/areas';
import type { AnalysisPackage } from '../../src/contract/sampling/kits';
import { finishSampling } from '../../src/contract/sampling/sampling';
import { localDay } from '../../src/domain/dates';
import { parseKitCode } from '../../src/domain/kits';
import { AreaHeading } from '../../src/parts/area-heading';
import { usePhotoIntake } from '../../src/parts/camera/use-photo-intake';
import { useCropName } from '../../src/parts/crops';
import { DraftStatus } from '../../src/parts/draft-status';
import { Form, useForm, type Draft } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { ConfirmDialog } from '../../src/ui/dialog';
import { Notice, Progress } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { ActionBar } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { DetailsSection } from './details-section';
import { DiscardButton } from './discard-button';
import { localPhoto, type SampleDetails, type SampleDraft } from './draft';
import { KitField } from './kit-field';
import { messages } from './messages';
import { finishPayload } from './payload';
import { PlannedRound } from './planned-round';
import { PointDialog } from './point-dialog';
import { PointsSection } from './points-section';
import css from './styles.css?inline';
import { useFinish } from './use-finish';
import { usePoints } from './use-points';
import { useStart } from './use-start';

interface SamplingFormProps {
  area: Area;
  /** Null when there is no signal and they are not on the device. */
  offered: readonly AnalysisPackage[] | null;
  draft: Draft<SampleDraft>;
}

const LEAVE_UNPLACED = 'leave-unplaced';

export function SamplingForm({ area, offered, draft }: SamplingFormProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const format = useFormat();
  const cropName = useCropName();
  const packages = offered ?? [];
  const { state } = draft;
  const { refusal } = useSnapshot(state);
  const points = usePoints(state);
  const intake = usePhotoIntake();
  const finish = useFinish(draft);
  const [askingAboutUnplaced, setAskingAboutUnplaced] = useState(false);
  const [editedId, setEditedId] = useState<string | null>(null);
  const edited = points.all.find(({ id }) => id === editedId);
  const unplaced = points.all.filter(({ location }) => !location).length;
  useStart(area, state);

  const form = useForm({
    initial: (): SampleDetails => snapshot(state).details,
    struct: finishSampling.request,
    toInput: (details) => finishPayload(area, state, details),
    rules: ({ packageId, folio, day }) => ({
      dateTaken: day > localDay() && 'in_future',
      packageId: packages.length > 0 && packageId === '' && 'required',
      folio: !parseKitCode(folio) && 'required',
    }),
    guarded: !draft.isKept,
    alert: { milliseconds: 5000 },
    async onSubmit(input, choice) {
      const mustAsk = unplaced > 0 && choice !== LEAVE_UNPLACED;
      setAskingAboutUnplaced(mustAsk);
      if (!mustAsk) await finish.run(input);
    },
  });
  useEffect(() => {
    Object.assign(state.details, form.values);
  }, [state, form.values]);

  const crop = area.landUse === 'sterile' ? undefined : area.cropCycles.at(-1)?.crop.cropName;
  return (
    <Form form={form} page="narrow">
      <AreaHeading
        name={area.name}
        boundary={area}
        details={[crop && cropName(crop), format.hectares(area.areaSize)]}
      >
        <DiscardButton areaId={area._id} forget={draft.discard} />
      </AreaHeading>
      <PlannedRound
        areaId={area._id}
        onFound={(tracingStatus) => form.values.tracingStatus || form.set({ tracingStatus })}
      />
      <PointsSection area={area} points={points} intake={intake} onEdit={setEditedId} />
      {!offered && <Notice tone="warning">{t('noPackages')}</Notice>}
      <DetailsSection form={form} packages={packages} crop={crop} />
      <KitField
        {...form.field('folio')}
        clientId={area.client}
        refusal={refusal}
        onPicture={(picture, code) =>
          intake.add([picture], ({ blob }) => (state.label = { code, photo: localPhoto(blob) }))
        }
      />
      <ActionBar>
        {finish.progress ? (
          <Progress {...finish.progress} showLabel />
        ) : (
          <DraftStatus draft={draft} />
        )}
        <Button
          type="submit"
          variant="primary"
          busy={form.busy}
          disabled={!parseKitCode(form.values.folio) || intake.progress !== null}
        >
          {t('finish')}
        </Button>
      </ActionBar>
      {askingAboutUnplaced && (
        <ConfirmDialog
          title={t('unplacedTitle', { count: unplaced })}
          cancelLabel={t('placeThem')}
          confirmLabel={t('leaveOut')}
          onConfirm={() => form.submit(LEAVE_UNPLACED)}
          onClose={() => setAskingAboutUnplaced(false)}
        >
          {t('unplacedText')}
        </ConfirmDialog>
      )}
      {edited && (
        <PointDialog
          point={edited}
          number={points.all.indexOf(edited) + 1}
          crop={crop}
          onSave={(changes) => points.change(edited.id, changes)}
          onClose={() => setEditedId(null)}
        />
      )}
    </Form>
  );
}
