import type { ReactElement } from 'react';
import { COUNTED, getOverview } from '../../src/contract/administration';
import { Loaded, useQuery } from '../../src/runtime';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Page, Section } from '../../src/ui/layout';
import { messages } from './messages';

export function Overview(): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  return (
    <Loaded query={useQuery(getOverview, {})}>
      {({ version, database, mail, waitingMail, counts }) => (
        <Page>
          <Section title={t('holds')}>
            <Facts
              facts={COUNTED.map((kind) => [t(`count.${kind}`), format.number(counts[kind])])}
            />
          </Section>
          <Section title={t('installation')}>
            <Facts
              facts={[
                [t('version'), version],
                [t('database'), t(`database.${database}`)],
                [t('mail'), t(`mail.${mail}`)],
                [t('waitingMail'), waitingMail],
              ]}
            />
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
