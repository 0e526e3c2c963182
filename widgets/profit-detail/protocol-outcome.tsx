import { useState, type ReactElement } from 'react';
import type { Protocol } from '../../src/contract/advice/proposal';
import { getProtocolOutcome, setProtocolCropPrice } from '../../src/contract/advice/trials';
import { numberToTyped } from '../../src/domain/numbers';
import type { Prices } from '../../src/domain/trials/worth';
import { trialWords } from '../../src/i18n/trials';
import { ApplicationList } from '../../src/parts/outcome/application-list';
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
import { NumberField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';

interface PriceDialogProps {
  profitVersionId: string;
  prices: Prices;
  onClose: () => void;
}

function PriceDialog({
  profitVersionId,
  prices: { cropPrice, currency },
  onClose,
}: PriceDialogProps): ReactElement {
  const t = useMessages(trialWords);
  const save = useSaveRecord('protocol', profitVersionId);
  const revision = useRevision({ cropPrice });
  const form = useKeptForm({
    keptAs: ['crop-price', profitVersionId],
    revision,
    initial: { cropPrice: numberToTyped(cropPrice) },
    struct: setProtocolCropPrice.request,
    toInput: (values) => ({ ...values, profitVersionId, base: revision.base }),
    onSubmit: (input) => save(setProtocolCropPrice, input).then(onClose),
  });
  return (
    <FormDialog title={t('setPrices')} form={form} onClose={onClose}>
      <NumberField
        {...form.field('cropPrice')}
        label={`${t('cropPrice')} (${currency})`}
        optional
      />
    </FormDialog>
  );
}

/** What has come of an accepted protocol. */
export function ProtocolOutcome({ protocol }: { protocol: Protocol }): ReactElement {
  const { _id: profitId, code } = protocol;
  const send = useSend();
  const [pricing, setPricing] = useState(false);
  const onPrices = useAccess().can('manageProfits') ? () => setPricing(true) : undefined;
  return (
    <Loaded query={useQuery(getProtocolOutcome, { profitId })}>
      {({ outcome }) => (
        <>
          <Findings {...{ outcome, code }} reload={() => send(getProtocolOutcome, { profitId })} />
          <div className="columns halves">
            <ApplicationList outcome={outcome} />
            <Worth {...{ outcome, onPrices }} />
          </div>
          {pricing && (
            <PriceDialog
              profitVersionId={profitId}
              prices={outcome.prices}
              onClose={() => setPricing(false)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
