import { useState, type ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import type { Division } from '../../../src/contract/farms/divisions';
import { PACKAGE_FIELD } from '../../../src/contract/sampling/sampling';
import { startVisit, type Visit } from '../../../src/contract/sampling/visits';
import { currentCycle } from '../../../src/domain/crop-cycles';
import { newId } from '../../../src/domain/ids';
import { parseDepth } from '../../../src/domain/readings/depth';
import { PHENOLOGICAL_STAGES } from '../../../src/domain/samples';
import { materialOf } from '../../../src/domain/sampling';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import {
  AnalysisField,
  NO_PACKAGE,
  PackageField,
  PlantPartField,
} from '../../../src/parts/samples/type-fields';
import { packageNeeds, usePackages } from '../../../src/parts/samples/use-packages';
import { Form, useAccess, useKeptForm } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { optionsOf, SelectField } from '../../../src/ui/fields';
import { useMessages, useUnits } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { SubmitBar } from '../../../src/ui/submit-bar';
import { messages as samplingWords } from '../messages';
import { DepthFields } from './depth-fields';
import { messages } from './messages';
import { depthFaults, startValues, type StartValues } from './start-values';
import type { Step } from './use-visit-steps';

interface StartFormProps {
  area: Area;
  division: Division;
  last: Visit | null;
  step: Step;
}

export function StartForm({ area, division, last, step }: StartFormProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const sampling = useMessages(samplingWords);
  const word = useMessages(vocabulary);
  const units = useUnits();
  const soilOnly = useAccess().holds('sampling_hide_sample_type');
  const offer = usePackages(area.client);
  const packages = offer.data?.packages ?? [];
  const [_id] = useState(newId);
  const isOffered = (id: string): boolean => packages.some((one) => one._id === id);
  const materialFor = ({ packageId, vegetableType }: StartValues) =>
    materialOf(
      { vegetableType: vegetableType || null },
      packageNeeds(packages, packageId),
      soilOnly,
    );

  const form = useKeptForm({
    keptAs: ['visit', `${division._id}.${last?._id ?? 'first'}`],
    initial: startValues(last, units),
    struct: startVisit.request,
    toInput: (values) => ({
      _id,
      areaId: area._id,
      divisionId: division._id,
      startDate: undefined,
      order: {
        tracingStatus: values.tracingStatus,
        phenologicalStage: values.phenologicalStage,
        [PACKAGE_FIELD]: isOffered(values.packageId) ? values.packageId : undefined,
        sampleType: materialFor(values).sampleType,
        vegetableType: materialFor(values).vegetableType ?? undefined,
      },
      depths: values.depths.map((typed) => parseDepth(typed) ?? { top: 0, bottom: 1 }),
    }),
    rules(values) {
      const { sampleType, vegetableType } = materialFor(values);
      const isChosen = values.packageId === NO_PACKAGE || isOffered(values.packageId);
      return {
        ...depthFaults(values.depths),
        packageId: packages.length > 0 && !isChosen && 'required',
        vegetableType: sampleType === 'MAS_VEGETABLE' && !vegetableType && 'required',
      };
    },
    guarded: false,
    onSubmit: (input) => step(startVisit, { ...input, startDate: new Date().toISOString() }),
  });
  const material = materialFor(form.values);

  return (
    <Form form={form}>
      <Section title={t('newVisit')}>
        <AnalysisField {...form.field('tracingStatus', 'order.tracingStatus')} />
        <div className="columns">
          <SelectField
            {...form.field('phenologicalStage', 'order.phenologicalStage')}
            label={s('stage')}
            options={optionsOf(PHENOLOGICAL_STAGES, (key) => word(`stage.${key}`))}
          />
          {packages.length > 0 && (
            <PackageField
              {...form.field('packageId')}
              packages={packages}
              crop={currentCycle(area)?.crop.cropName}
            />
          )}
          {material.sampleType === 'MAS_VEGETABLE' && (
            <PlantPartField {...form.field('vegetableType')} value={material.vegetableType ?? ''} />
          )}
        </div>
        {Boolean(offer.error) && !offer.data && (
          <Notice tone="warning">{sampling('noPackages')}</Notice>
        )}
        <DepthFields form={form} />
      </Section>
      <SubmitBar label={t('start')} busy={form.busy} disabled={!offer.data && !offer.error}>
        <p className="action-note muted">
          {t('kitsNeeded', { count: division.parts.length * form.values.depths.length })}
        </p>
      </SubmitBar>
    </Form>
  );
}
