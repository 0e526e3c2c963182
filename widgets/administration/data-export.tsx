import { useState, type ReactElement } from 'react';
import type { Company } from '../../src/contract/accounts/company';
import { requestDataExport } from '../../src/contract/operations/data-export';
import { Form, useAccess, useForm, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { Download } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { CompanyField } from './company-field';
import { messages } from './messages';

/** The browser fetches it itself, straight to the disk: years of photos would not fit in the page. */
function download(url: string): void {
  const link = document.createElement('a');
  link.href = url;
  link.download = '';
  link.click();
}

export function DataExport(): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const isOwn = Boolean(useAccess().account?.commercialOrganizationId);
  const [hasStarted, setStarted] = useState(false);
  const form = useForm({
    initial: { client: null as Company | null },
    struct: requestDataExport.request,
    guarded: false,
    toInput: ({ client }) => ({ clientId: client?._id }),
    rules: ({ client }) => ({ clientId: !isOwn && !client && 'required' }),
    async onSubmit(input) {
      download((await send(requestDataExport, input)).url);
      setStarted(true);
    },
  });
  return (
    <Section title={t(isOwn ? 'exportOwn' : 'exportClient')}>
      <p>{t('exportText')}</p>
      <Form form={form}>
        {!isOwn && <CompanyField {...form.field('client', 'clientId')} kind="organization" />}
        <div>
          <Button type="submit" variant="primary" icon={Download} busy={form.busy}>
            {t('exportAction')}
          </Button>
        </div>
      </Form>
      {hasStarted && <Notice tone="good">{t('exportStarted')}</Notice>}
    </Section>
  );
}
