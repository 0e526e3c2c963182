import { useEffect, type ReactElement } from 'react';
import { getClient, type Client } from '../../src/contract/farms/clients';
import { fullName } from '../../src/domain/text';
import { LinkButton, Loaded, useQuery, useRuntime } from '../../src/runtime';
import { Pencil } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Page, Section } from '../../src/ui/layout';
import { messages } from './messages';

function Details({ client }: { client: Client }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { _id, address, areaCount, hectares } = client;
  const street = [address.street, address.exteriorNumber].filter(Boolean).join(' ');
  const place = [street, address.suburb, address.zipCode, address.city, address.state];
  const update = (
    <LinkButton
      icon={Pencil}
      intent={
        client.isProspect
          ? { to: 'prospect-form', prospectId: _id }
          : { to: 'client-form', clientId: _id }
      }
    >
      {t('update')}
    </LinkButton>
  );
  return (
    <Section title={client.companyName} aside={update}>
      <p className="muted">
        {t('areas', { count: areaCount })} · {format.hectares(hectares)}
      </p>
      <Facts
        facts={[
          [t('contact'), fullName(client)],
          [t('email'), client.email],
          [t('phone'), client.phone],
          [t('taxId'), client.billingInformation.taxId],
        ]}
      />
      <p>{place.filter(Boolean).join(', ')}</p>
    </Section>
  );
}

/** Where a client's card leads on a page that has no territory to open. */
export function ClientSummary({ clientId }: { clientId: string }): ReactElement {
  const { emit } = useRuntime();
  useEffect(() => emit({ type: 'change', clientId }), [emit, clientId]);
  return (
    <Loaded query={useQuery(getClient, { clientId })}>
      {({ client }) => (
        <Page width="narrow">
          <Details client={client} />
        </Page>
      )}
    </Loaded>
  );
}
