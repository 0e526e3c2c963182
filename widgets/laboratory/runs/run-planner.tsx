import { useState, type ReactElement } from 'react';
import { planRun, prepareRun, type RunSetup } from '../../../src/contract/laboratory/runs';
import { localDay } from '../../../src/domain/dates';
import { newId } from '../../../src/domain/ids';
import { UNREAD } from '../../../src/domain/runs/wells';
import { Form, Loaded, useKeptForm, useNavigation, useQuery, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/feedback';
import {
  CheckField,
  MultiChoiceField,
  optionsOf,
  SelectField,
  TextField,
} from '../../../src/ui/fields';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Page, Section } from '../../../src/ui/layout';
import { InLaboratory, type Laboratory } from '../in-laboratory';
import { designOf, wellNameOf, type DesignValues } from './design';
import { messages } from './messages';
import { Plate } from './plate';
import { PreparationFields, preparationOf, typedPreparation } from './preparation';
import { SamplePicks } from './sample-picks';

const COUNTS = optionsOf(['0', '1', '2', '3', '4'], String);

function PlanForm({
  laboratory,
  setup,
}: {
  laboratory: Laboratory;
  setup: RunSetup;
}): ReactElement {
  const { laboratoryId, tests, organisms } = laboratory;
  const t = useMessages(messages);
  const [format, send, { go }] = [useFormat(), useSend(), useNavigation()];
  const [_id, setId] = useState(newId);
  const designFor = (values: DesignValues) => designOf(values, setup.samples, tests);
  const retests = setup.samples.flatMap((sample) =>
    sample.retests.filter((test) => !sample.covered.includes(test)),
  );
  const form = useKeptForm({
    keptAs: ['plate', laboratoryId],
    creates: [_id, setId],
    initial: (): DesignValues => ({
      name: t('plateOf', { date: format.day(localDay()) }),
      size: '96',
      targets: [...new Set(retests)],
      isMultiplex: false,
      isByColumn: false,
      replicates: '2',
      standards: '',
      negatives: '1',
      positives: '1',
      sampleIds: null,
      ...typedPreparation(null),
    }),
    struct: planRun.request,
    rules: (values) => ({
      targets: values.targets.length === 0 && 'required',
      standards: !designFor(values).areStandardsValid && 'not_a_number',
    }),
    toInput(values) {
      const { wells, chosen } = designFor(values);
      return {
        _id,
        laboratoryId,
        name: values.name,
        size: Number(values.size),
        wells: wells ?? [],
        members: chosen.map((one) => ({
          name: wellNameOf(one),
          sampleId: one._id,
          mass: null,
          dilution: null,
        })),
        preparation: preparationOf(values),
      };
    },
    async onSubmit(input) {
      const { runId } = await send(planRun, input);
      go({ to: 'run', runId }, { replace: true });
    },
  });
  const { targets, size } = form.values;
  const design = designFor(form.values);
  const names = new Map(design.chosen.map((sample) => [wellNameOf(sample), sample.name]));

  return (
    <Form form={form}>
      <Section title={t('design')}>
        <TextField {...form.field('name')} label={t('name')} />
        <MultiChoiceField
          {...form.field('targets')}
          label={t('targets')}
          options={optionsOf([...new Set(organisms.map(({ name }) => name))], String)}
        />
        {targets.length > 1 && <CheckField {...form.field('isMultiplex')} label={t('multiplex')} />}
        <div className="columns pair level">
          <SelectField
            {...form.field('size')}
            label={t('size')}
            options={optionsOf(['96', '384'] as const, String)}
          />
          <SelectField
            {...form.field('replicates')}
            label={t('replicates')}
            options={COUNTS.slice(1)}
          />
          <SelectField {...form.field('negatives')} label={t('negatives')} options={COUNTS} />
          <SelectField {...form.field('positives')} label={t('positives')} options={COUNTS} />
        </div>
        <TextField
          {...form.field('standards')}
          optional
          autoComplete="off"
          label={t('standards')}
          hint={t('standardsHint')}
        />
        <CheckField {...form.field('isByColumn')} label={t('byColumn')} />
        <PreparationFields form={form} last={setup.preparation} />
      </Section>
      {targets.length > 0 && (
        <>
          <SamplePicks {...{ design, targets }} onChange={(sampleIds) => form.set({ sampleIds })} />
          <Section title={t('plate')}>
            {design.wells ? (
              <Plate
                size={size === '96' ? 96 : 384}
                wells={design.wells.map((well) => ({ ...well, ...UNREAD }))}
                isRead={false}
                nameOf={({ name }) => names.get(name) ?? name}
              />
            ) : (
              <Notice tone="danger">{t('tooFull')}</Notice>
            )}
          </Section>
        </>
      )}
      <div className="row">
        <Button type="submit" variant="primary" busy={form.busy} disabled={!design.wells}>
          {t('saveLayout')}
        </Button>
      </div>
    </Form>
  );
}

function Prepared({ laboratory }: { laboratory: Laboratory }): ReactElement {
  return (
    <Loaded query={useQuery(prepareRun, { laboratoryId: laboratory.laboratoryId })}>
      {(setup) => <PlanForm {...{ laboratory, setup }} />}
    </Loaded>
  );
}

export function RunPlanner(): ReactElement {
  return (
    <Page>
      <InLaboratory>{(laboratory) => <Prepared laboratory={laboratory} />}</InLaboratory>
    </Page>
  );
}
