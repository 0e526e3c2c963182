import { useState, type ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { getProjectOutcome, setProjectPrices } from '../../src/contract/advice/trials';
import { numberToTyped } from '../../src/domain/numbers';
import { CURRENCIES } from '../../src/domain/proposals';
import type { Prices } from '../../src/domain/trials/worth';
import { landUnit } from '../../src/i18n/measures';
import { trialWords } from '../../src/i18n/trials';
import { Findings } from '../../src/parts/outcome/findings';
import { Worth } from '../../src/parts/outcome/worth';
import {
  FormDialog,
  Loaded,
  useAccess,
  useKeptForm,
  useQuery,
  useRevision,
  useSaveRecord,
  useSend,
} from '../../src/runtime';
import { NumberField, optionsOf, SelectField } from '../../src/ui/fields';
import { PerLandField } from '../../src/ui/fields/per-land';
import { useFormat, useMessages } from '../../src/ui/language';
import { Applications } from './applications';

interface PricesDialogProps {
  projectId: string;
  prices: Prices;
  onClose: () => void;
}

function PricesDialog({ projectId, prices, onClose }: PricesDialogProps): ReactElement {
  const t = useMessages(trialWords);
  const save = useSaveRecord('project', projectId);
  const land = landUnit(useFormat());
  const revision = useRevision(prices);
  const form = useKeptForm({
    keptAs: ['project-prices', projectId],
    revision,
    initial: {
      cropPrice: numberToTyped(prices.cropPrice),
      cost: numberToTyped(prices.cost),
      currency: prices.currency,
    },
    struct: setProjectPrices.request,
    toInput: (values) => ({ ...values, projectId, base: revision.base }),
    onSubmit: (input) => save(setProjectPrices, input).then(onClose),
  });
  return (
    <FormDialog title={t('setPrices')} form={form} onClose={onClose}>
      <NumberField {...form.field('cropPrice')} label={t('cropPrice')} optional />
      <PerLandField amount="price" {...form.field('cost')} label={t('cost', { land })} optional />
      <SelectField
        {...form.field('currency')}
        label={t('currency')}
        options={optionsOf(CURRENCIES, String)}
      />
    </FormDialog>
  );
}

export function ProjectOutcome({ project }: { project: Project }): ReactElement {
  const { _id: projectId, metagenomicId } = project;
  const send = useSend();
  const [pricing, setPricing] = useState(false);
  const onPrices = useAccess().can('manageProjects') ? () => setPricing(true) : undefined;
  return (
    <Loaded query={useQuery(getProjectOutcome, { projectId })}>
      {({ outcome }) => (
        <>
          <Findings
            outcome={outcome}
            code={metagenomicId}
            reload={() => send(getProjectOutcome, { projectId })}
          />
          <div className="columns halves">
            <Applications {...{ project, outcome }} />
            <Worth {...{ outcome, onPrices }} />
          </div>
          {pricing && (
            <PricesDialog
              projectId={projectId}
              prices={outcome.prices}
              onClose={() => setPricing(false)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
