import { useState, type ReactElement } from 'react';
import { getArea } from '../../src/contract/farms/areas';
import { common } from '../../src/i18n/common';
import { AreaPicker } from '../../src/parts/areas/area-picker';
import { useQuery, type Bound } from '../../src/runtime';
import { Button, IconButton } from '../../src/ui/button';
import { X } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { OutlineThumb } from '../../src/ui/outline-thumb';
import { messages } from './messages';

/** The area that an entry is about, if it is about one. */
export function AreaField({
  clientId,
  value,
  onChange,
}: Bound<string> & { clientId: string }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const [picking, setPicking] = useState(false);
  const area = useQuery(getArea, value ? { id: value } : null).data?.soilArea;
  return (
    <div className="row wrap">
      {area && <OutlineThumb boundary={area} />}
      <div className="log-area">
        <p className="field-label">{t('area')}</p>
        <p>{value ? (area?.name ?? c('loading')) : t('wholeFarm')}</p>
      </div>
      <div className="row">
        {' '}
        <Button onClick={() => setPicking(true)}>{t('chooseArea')}</Button>
        {value && <IconButton icon={X} label={t('clearArea')} onClick={() => onChange('')} />}
      </div>
      {picking && (
        <AreaPicker
          clientId={clientId}
          onPick={({ _id }) => onChange(_id)}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
