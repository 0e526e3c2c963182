import { useEffect, useState, type ReactElement } from 'react';
import { snapshot, useSnapshot } from 'valtio';
import type { Area } from '../../src/contract/farms/areas';
import type { AnalysisPackage } from '../../src/contract/sampling/kits';
import { finishSampling } from '../../src/contract/sampling/sampling';
import { isTooLongAgo, localDay } from '../../src/domain/dates';
import { parseKitCode } from '../../src/domain/kits';
import { isDepthOrBlank } from '../../src/domain/readings/depth';
import { AreaHeading } from '../../src/parts/area-heading';
import { usePhotoIntake } from '../../src/parts/camera/use-photo-intake';
import { useCropName } from '../../src/parts/crops';
import { DraftStatus } from '../../src/parts/draft-status';
import { Form, useForm, type Draft } from '../../src/runtime';
import { Notice, Progress } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { useStyles } from '../../src/ui/styles';
import { SubmitBar } from '../../src/ui/submit-bar';
import { DetailsSection } from './details-section';
import { DiscardButton } from './discard-button';
import { localPhoto, type SampleDetails, type SampleDraft } from './draft';
import { FinishQuestion, lacksPlaces } from './finish-question';
import { KitField } from './kit-field';
import { messages } from './messages';
import { defaultDay, finishPayload } from './payload';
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
  continued: string | undefined;
}

const CONFIRMED = 'confirmed';

export function SamplingForm({ area, offered, draft, continued }: SamplingFormProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const format = useFormat();
  const cropName = useCropName();
  const packages = offered ?? [];
  const { state } = draft;
  const { refusal, sampleId, startedAt } = useSnapshot(state);
  const points = usePoints(state);
  const intake = usePhotoIntake();
  const finish = useFinish(draft);
  const [isAsking, setIsAsking] = useState(false);
  const [editedId, setEditedId] = useState<string | null>(null);
  const edited = points.all.find(({ id }) => id === editedId);
  useStart(area, state, continued);

  const form = useForm({
    initial: (): SampleDetails => snapshot(state).details,
    struct: finishSampling.request,
    toInput: (details) => finishPayload(area, state, details),
    rules: ({ packageId, folio, day, depth }) => ({
      depth: !isDepthOrBlank(depth) && 'not_a_depth',
      dateTaken:
        day !== null &&
        (day > localDay() ? 'in_future' : isTooLongAgo(day, new Date()) && 'too_long_ago'),
      packageId: packages.length > 0 && packageId === '' && 'required',
      folio: !parseKitCode(folio) && 'required',
    }),
    guarded: !draft.isKept,
    alert: { milliseconds: 5000 },
    async onSubmit(input, choice) {
      const mustAsk = lacksPlaces(points.all) && choice !== CONFIRMED;
      setIsAsking(mustAsk);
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
        sampleId={sampleId}
        onFound={(tracingStatus) => form.values.tracingStatus || form.set({ tracingStatus })}
      />
      <PointsSection area={area} points={points} intake={intake} onEdit={setEditedId} />
      {!offered && <Notice tone="warning">{t('noPackages')}</Notice>}
      <DetailsSection
        form={form}
        packages={packages}
        crop={crop}
        defaultDay={defaultDay({ points: points.all, startedAt })}
      />
      <KitField
        {...form.field('folio')}
        clientId={area.client}
        refusal={refusal}
        onPicture={(picture, code) =>
          intake.add([picture], ({ blob }) => (state.label = { code, photo: localPhoto(blob) }))
        }
      />
      <SubmitBar
        label={t('finish')}
        busy={form.busy}
        disabled={!parseKitCode(form.values.folio) || intake.progress !== null}
      >
        {finish.progress ? (
          <Progress {...finish.progress} showLabel />
        ) : (
          <DraftStatus draft={draft} />
        )}
      </SubmitBar>
      {isAsking && (
        <FinishQuestion
          points={points.all}
          onConfirm={() => form.submit(CONFIRMED)}
          onClose={() => setIsAsking(false)}
        />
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
