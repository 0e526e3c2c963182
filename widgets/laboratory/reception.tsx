import { useRef, useState, type ReactElement } from 'react';
import { receiveKit } from '../../src/contract/laboratory';
import type { Sample } from '../../src/contract/sample';
import { failures } from '../../src/i18n/failures';
import { KitScanner } from '../../src/parts/camera/kit-scanner';
import { Form, Link, reasonOf, useForm, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { TextField } from '../../src/ui/fields';
import { PackageCheck, ScanLine } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';

type Outcome = { sample: Sample; problem?: undefined } | { sample?: undefined; problem: string };

export function Reception(): ReactElement {
  const t = useMessages(messages);
  const failure = useMessages(failures);
  const send = useSend();
  const input = useRef<HTMLInputElement>(null);
  const [scanning, setScanning] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  async function receive(code: string): Promise<void> {
    try {
      setOutcome(await send(receiveKit, { code }));
      form.set({ code: '' });
    } catch (error) {
      const reason = reasonOf(error);
      setOutcome({ problem: reason === 'kit_invalid' ? t('unknownKit') : failure(reason) });
      input.current?.select();
    }
  }
  const form = useForm({
    initial: { code: '' },
    struct: receiveKit.request,
    guarded: false,
    onSubmit: ({ code }) => receive(code),
  });

  return (
    <Section title={t('reception')}>
      <Form form={form}>
        <div className="reception">
          <TextField
            {...form.field('code')}
            ref={input}
            label={t('kitCode')}
            inputMode="numeric"
            autoComplete="off"
          />
          <Button icon={ScanLine} onClick={() => setScanning(true)}>
            {t('scan')}
          </Button>
          <Button type="submit" variant="primary" icon={PackageCheck} busy={form.busy}>
            {t('receive')}
          </Button>
        </div>
      </Form>
      {outcome?.problem && <Notice tone="danger">{outcome.problem}</Notice>}
      {outcome?.sample && (
        <Notice tone="good">
          <Link intent={{ to: 'worksheet', sampleId: outcome.sample._id }}>
            {t('receivedAs', {
              name: outcome.sample.name,
              folio: outcome.sample.folioAnalysis ?? '',
            })}
          </Link>
        </Notice>
      )}
      {scanning && (
        <KitScanner
          onClose={() => setScanning(false)}
          onCode={(code) => {
            setScanning(false);
            void receive(code);
          }}
        />
      )}
    </Section>
  );
}
