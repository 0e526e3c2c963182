import type { ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { formatKitCode } from '../../../src/domain/kits';
import { LabelsButton } from '../../../src/parts/samples/labels-button';
import { LinkButton } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { ActionBar, Page, Section } from '../../../src/ui/layout';
import { messages } from '../messages';

/** The codes that samples without a kit were given, which the laboratory will know them by. */
export function BagCodes({ samples }: { samples: Sample[] }): ReactElement {
  const t = useMessages(messages);
  return (
    <Page width="narrow">
      <Notice tone="good">{t('finished')}</Notice>
      <Section title={t('writeCodes')}>
        <p className="muted">{t('writeCodesText')}</p>
        <ul className="divided">
          {samples.map(({ _id, name, container }) => (
            <li key={_id}>
              <p>{name}</p>
              <strong className="page-title figures">{formatKitCode(container?.code ?? '')}</strong>
            </li>
          ))}
        </ul>
      </Section>
      <ActionBar>
        <LabelsButton codes={samples.flatMap(({ container }) => container?.code ?? [])} />
        <LinkButton variant="primary" intent={{ to: 'samples' }}>
          {t('seeSamples')}
        </LinkButton>
      </ActionBar>
    </Page>
  );
}
