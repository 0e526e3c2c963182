import { Suspense, useState, type ReactElement } from 'react';
import { onDemand } from '../../runtime';
import { Button } from '../../ui/button';
import { Layers2 } from '../../ui/icons';
import { useFormat, useMessages } from '../../ui/language';
import { NAMED_LAYERS, type LayerButtonProps } from './choice';
import { messages } from './messages';

const load = () => import('./layer-dialog');
const LayerDialog = onDemand(load, 'LayerDialog');
const TestName = onDemand(load, 'TestName');

/** Says what colours the map, and opens the other ways. */
export function LayerButton(props: LayerButtonProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const [isOpen, setIsOpen] = useState(false);
  const { layer, date } = props.choice;
  const named = NAMED_LAYERS.find((name) => name === layer);
  return (
    <>
      <Button icon={Layers2} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <span>
          {t('colourBy')}:{' '}
          <Suspense>{named ? t(`layer.${named}`) : <TestName test={layer} />}</Suspense>
          {date && `, ${format.day(date)}`}
        </span>
      </Button>
      <Suspense>{isOpen && <LayerDialog {...props} onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
