import { useState, type ReactElement } from 'react';
import { searchFarmUnits } from '../../src/contract/advice/proposals';
import { treatedSurface } from '../../src/domain/pricing';
import { TREATMENT_TARGETS, type TreatmentTarget } from '../../src/domain/proposals';
import { treatedLand } from '../../src/i18n/measures';
import { proposalWords } from '../../src/i18n/proposals';
import { describeTargets } from '../../src/i18n/proposals/phrases';
import { CropField } from '../../src/parts/crop-field';
import { useCropName } from '../../src/parts/crops';
import { ZonePicker } from '../../src/parts/zone-picker';
import { useQuery, type FormState } from '../../src/runtime';
import { Notice } from '../../src/ui/feedback';
import {
  MultiChoiceField,
  NumberField,
  optionsOf,
  PickedChips,
  TextArea,
  TextField,
} from '../../src/ui/fields';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Section } from '../../src/ui/layout';
import { useDebounced } from '../../src/ui/use-debounced';
import { messages } from './messages';
import { targetsOffered, type TermValues } from './terms-values';

export function TermsFields({
  form,
  clientId,
}: {
  form: FormState<TermValues>;
  clientId: string;
}): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(proposalWords);
  const cropName = useCropName();
  const format = useFormat();
  const { crops, targets, target, farmUnits } = form.values;
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed);
  const hasCrop = crops.length > 0;
  const units = useQuery(searchFarmUnits, hasCrop ? { client: clientId, crops, search } : null).data
    ?.farmUnitList;
  const allowed = targetsOffered(form.values);
  // One that an area's new crop rules out stays in view, so that it can be unticked.
  const shownTargets = TREATMENT_TARGETS.filter(
    (key) => allowed.includes(key) || targets.includes(key),
  );
  const targetHint = allowed.length < TREATMENT_TARGETS.length ? t('noNematodes') : undefined;

  /** The objective follows the targets until the user has written their own. */
  function chooseTargets(next: TreatmentTarget[]): void {
    const isOwn = target !== '' && target !== describeTargets(p, targets);
    form.set({ targets: next, target: isOwn ? target : describeTargets(p, next) });
  }

  function chooseLand(changes: Partial<Pick<TermValues, 'crops' | 'farmUnits'>>): void {
    form.set(changes);
    const offered = targetsOffered({ ...form.values, ...changes });
    const kept = targets.filter((chosen) => offered.includes(chosen));
    if (kept.length < targets.length) chooseTargets(kept);
  }
  const chooseCrops = (next: string[]): void => chooseLand({ crops: next });

  return (
    <>
      <Section title={t('protocol')}>
        <div className="columns">
          <TextField {...form.field('name')} label={t('name')} />
          <NumberField
            {...form.field('duration')}
            label={t('durationMonths')}
            hint={t('durationHint')}
            inputMode="numeric"
          />
        </div>
        <div className="stack tight">
          <CropField
            label={t('addCrop')}
            value=""
            error={form.errorAt('crops')}
            onChange={(crop) => chooseCrops([...new Set([...crops, crop])])}
          />
          <PickedChips
            picked={optionsOf(crops, cropName)}
            onRemove={(crop) => chooseCrops(crops.filter((other) => other !== crop))}
          />
        </div>
        <MultiChoiceField
          label={p('targets')}
          value={targets}
          options={optionsOf(shownTargets, (key) => p(`target.${key}`))}
          disabled={!hasCrop}
          hint={hasCrop ? targetHint : t('chooseCropFirst')}
          error={form.errorAt('targets') && t('targetsRequired')}
          onChange={chooseTargets}
        />
        <TextArea {...form.field('target')} label={p('objective')} />
        <TextArea {...form.field('notes')} label={p('notes')} optional />
      </Section>
      <Section title={p('farmUnits')}>
        <ZonePicker
          {...form.field('farmUnits')}
          label={t('addUnit')}
          hint={t(hasCrop ? 'unitsHint' : 'chooseCropFirst')}
          error={form.errorAt('farmUnits') && t('unitsRequired')}
          disabled={!hasCrop}
          offered={units ?? []}
          onSearch={setTyped}
          onChange={(picked) => chooseLand({ farmUnits: picked })}
        />
        {farmUnits
          .filter(({ archived }) => archived)
          .map(({ _id, name }) => (
            <Notice key={_id} tone="warning">
              {t('unitArchived', { name })}
            </Notice>
          ))}
        <Facts
          facts={[
            [p('surface'), treatedLand(format, treatedSurface(farmUnits.map(({ ha }) => ha)))],
          ]}
        />
      </Section>
    </>
  );
}
