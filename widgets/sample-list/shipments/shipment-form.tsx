import { useState, type ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { createShipment } from '../../../src/contract/sampling/shipments';
import { SHIPPED_KIT_TYPES } from '../../../src/domain/kits';
import { kitWords } from '../../../src/i18n/kits';
import { usePostalCode } from '../../../src/parts/samples/use-postal-code';
import { Form, useKeptForm, useSend } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { ChoiceField, optionsOf, TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { SubmitBar } from '../../../src/ui/submit-bar';
import { messages } from '../messages';
import { Contents } from './contents';

interface ShipmentFormProps {
  /** The id that the shipment will have. */
  _id: string;
  clientId: string;
  samples: Sample[];
  /** How many of the chosen samples can no longer be sent. */
  dropped: number;
  kitType: string;
  onSent: () => void;
}

export function ShipmentForm(props: ShipmentFormProps): ReactElement {
  const { _id, clientId, samples, dropped, kitType, onSent } = props;
  const t = useMessages(messages);
  const k = useMessages(kitWords);
  const send = useSend();
  const content = samples.map((sample) => ({
    ...sample,
    code: sample.container?.code ?? '',
    laboratoryName: sample.laboratory?.name ?? '',
  }));
  const [knownCode, setKnownCode] = useState('');
  usePostalCode(clientId, setKnownCode);
  const form = useKeptForm({
    keptAs: ['shipment', samples.map((sample) => sample._id).join()],
    initial: { postalCode: null as string | null, kitType },
    struct: createShipment.request,
    toInput: (values) => ({
      ...values,
      postalCode: values.postalCode ?? knownCode,
      _id,
      clientId,
      content: content.map(({ code }) => ({ code })),
    }),
    guarded: false,
    async onSubmit(input) {
      await send(createShipment, input);
      onSent();
    },
  });
  const laboratories = new Set(content.map(({ laboratory }) => laboratory?._id)).size;

  return (
    <Form form={form} page="narrow">
      {dropped > 0 && <Notice tone="warning">{t('dropped', { count: dropped })}</Notice>}
      {laboratories > 1 && <Notice>{t('severalLaboratories', { count: laboratories })}</Notice>}
      <Section title={t('shipment')}>
        <TextField
          {...form.field('postalCode')}
          value={form.values.postalCode ?? knownCode}
          label={k('postalCode')}
          autoComplete="postal-code"
        />
        <ChoiceField<string>
          {...form.field('kitType')}
          label={k('kitType')}
          options={optionsOf(SHIPPED_KIT_TYPES, (key) => k(`type.${key}`))}
        />
      </Section>
      <Section title={k('samples', { count: samples.length })}>
        <Contents samples={content} />
      </Section>
      <SubmitBar label={t('requestShipment')} busy={form.busy} />
    </Form>
  );
}
