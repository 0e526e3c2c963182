import { useEffect, useState, type ReactElement } from 'react';
import { listChosenSamples } from '../../../src/contract/sampling/samples';
import { isId, newId } from '../../../src/domain/ids';
import { MAX_SHIPMENT_SAMPLES, shipmentReference } from '../../../src/domain/samples';
import { common } from '../../../src/i18n/common';
import { failures } from '../../../src/i18n/failures';
import { LinkButton, Loaded, useNavigation, useQuery, useRuntime } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog, DialogActions } from '../../../src/ui/dialog';
import { Truck } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Empty } from '../../../src/ui/states';
import { useStyles } from '../../../src/ui/styles';
import { messages } from '../messages';
import css from '../styles.css?inline';
import { PackingListButton } from './packing-list-button';
import { ShipmentForm } from './shipment-form';
import { useMayShip } from './use-may-ship';

function Sent({ id }: { id: string }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const { go } = useNavigation();
  const { emit } = useRuntime();
  useEffect(() => emit({ type: 'saved', kind: 'shipment', id }), [emit, id]);
  const leave = (): void => go({ to: 'shipments' }, { replace: true });
  return (
    <Dialog title={t('shipmentReady', { reference: shipmentReference(id) })} onClose={leave}>
      <p>{t('shipmentReadyText')}</p>
      <DialogActions>
        <Button onClick={leave}>{c('continue')}</Button>
        <PackingListButton id={id} variant="primary" />
      </DialogActions>
    </Dialog>
  );
}

export function NewShipment(props: { sampleIds: string[]; kitType: string }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const failure = useMessages(failures);
  const mayShip = useMayShip();
  const [shipmentId] = useState(newId);
  const [isConfirmed, setConfirmed] = useState(false);
  const ids = props.sampleIds.filter(isId).slice(0, MAX_SHIPMENT_SAMPLES);
  const query = useQuery(listChosenSamples, { ids });

  // If the answer is lost, the samples themselves show that they were sent.
  const isSent = query.data?.samples.some((sample) => sample.shipmentId === shipmentId);
  if (isConfirmed || isSent) return <Sent id={shipmentId} />;
  if (!mayShip) return <Empty icon={Truck} title={failure('forbidden')} />;
  return (
    <Loaded query={query}>
      {({ samples }) => {
        const finished = samples.filter(({ status }) => status === 'VALIDATED');
        const clientId = finished[0]?.client._id;
        const ready = finished.filter(({ client }) => client._id === clientId);
        const kept = new Set(ready.flatMap(({ _id, part }) => [_id, part?.visitId]));
        return clientId ? (
          <ShipmentForm
            _id={shipmentId}
            clientId={clientId}
            samples={ready}
            dropped={ids.filter((id) => !kept.has(id)).length}
            kitType={props.kitType}
            onSent={() => setConfirmed(true)}
          />
        ) : (
          <Empty icon={Truck} title={t('nothingToSend')} text={t('howToSend')}>
            <LinkButton variant="primary" intent={{ to: 'samples' }}>
              {t('seeSamples')}
            </LinkButton>
          </Empty>
        );
      }}
    </Loaded>
  );
}
