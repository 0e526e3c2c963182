import type { ReactElement } from 'react';
import { listShipments, type Shipment } from '../../../src/contract/sampling/shipments';
import { kitWords } from '../../../src/i18n/kits';
import { LinkButton, PagedList, usePages } from '../../../src/runtime';
import { Truck } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Page } from '../../../src/ui/layout';
import { Empty } from '../../../src/ui/states';
import { useStyles } from '../../../src/ui/styles';
import { messages } from '../messages';
import css from '../styles.css?inline';
import { Contents } from './contents';
import { PackingListButton } from './packing-list-button';

function ShipmentCard({ shipment }: { shipment: Shipment }): ReactElement {
  const k = useMessages(kitWords);
  const format = useFormat();
  const { _id, reference, createdAt, kitType, sentBy, samples } = shipment;
  const details = [format.date(createdAt), k(`type.${kitType}`), k('sentBy', { name: sentBy })];
  return (
    <li className="card stack">
      <div className="row apart wrap">
        <div>
          <h2>
            {reference} · {k('samples', { count: samples.length })}
          </h2>
          <p className="muted small">{details.join(' · ')}</p>
        </div>
        <PackingListButton id={_id} />
      </div>
      <Contents samples={samples} />
    </li>
  );
}

export function ShipmentList({ clientId }: { clientId: string }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const pages = usePages(listShipments, { clientId }, { itemsOf: (reply) => reply.shipments });
  const empty = (
    <Empty icon={Truck} title={t('noShipments')} text={t('howToSend')}>
      <LinkButton intent={{ to: 'samples' }}>{t('seeSamples')}</LinkButton>
    </Empty>
  );
  return (
    <Page width="narrow">
      <PagedList pages={pages} empty={empty} className="stack">
        {(shipment) => <ShipmentCard key={shipment._id} shipment={shipment} />}
      </PagedList>
    </Page>
  );
}
