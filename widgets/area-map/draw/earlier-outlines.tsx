import type { ReactElement } from 'react';
import {
  listEarlierOutlines,
  type EarlierOutline,
} from '../../../src/contract/farms/area-outlines';
import type { Area } from '../../../src/contract/farms/areas';
import { centreOf } from '../../../src/domain/geometry/outline';
import { Loaded, useQuery, useRuntime } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog } from '../../../src/ui/dialog';
import { useFormat, useMessages } from '../../../src/ui/language';
import { OutlineThumb } from '../../../src/ui/outline-thumb';
import { messages } from './messages';
import { useRedraw } from './use-redraw';

/** The outlines that an area has had. Restoring one is a redraw, so the present one is kept too. */
export function EarlierOutlines(props: { area: Area; onClose: () => void }): ReactElement {
  const { area, onClose } = props;
  const t = useMessages(messages);
  const format = useFormat();
  const { emit } = useRuntime();
  const query = useQuery(listEarlierOutlines, { id: area._id });
  const redraw = useRedraw(area, {
    done: t('restored'),
    onSaved() {
      emit({ type: 'saved', kind: 'area', id: area._id });
      onClose();
    },
  });

  const row = ({ _id, replacedAt, replacedBy, ...outline }: EarlierOutline): ReactElement => (
    <li key={_id} className="row roomy">
      <OutlineThumb boundary={outline} />
      <div className="grow">
        <strong className="figures">{format.hectares(outline.areaSize)}</strong>
        <p className="muted small">
          {replacedAt
            ? t('replaced', { date: format.dateTime(replacedAt), name: replacedBy ?? '' })
            : t('fromFile')}
        </p>
      </div>
      <Button
        disabled={redraw.busy}
        onClick={() => redraw.run({ ...outline, location: centreOf(outline.polygon) })}
      >
        {t('restore')}
      </Button>
    </li>
  );

  return (
    <Dialog title={t('earlier')} onClose={onClose}>
      <Loaded query={query}>
        {({ outlines }) =>
          outlines.length > 0 ? (
            <ul className="divided">{outlines.map(row)}</ul>
          ) : (
            <p className="muted">{t('noneEarlier')}</p>
          )
        }
      </Loaded>
      {redraw.dialog}
    </Dialog>
  );
}
