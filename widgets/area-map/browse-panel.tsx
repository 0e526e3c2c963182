import type { ReactElement } from 'react';
import type { Area } from '../../src/contract/areas';
import { AREA_COLOURS } from '../../src/domain/areas';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useAccess } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Plus } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { OutlineThumb } from '../../src/ui/outline-thumb';
import { messages } from './messages';

interface BrowsePanelProps {
  areas: readonly Area[];
  onSelect: (areaId: string) => void;
  onAdd: () => void;
}

export function BrowsePanel({ areas, onSelect, onAdd }: BrowsePanelProps): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const { can } = useAccess();
  const total = areas.reduce((sum, { areaSize }) => sum + areaSize, 0);
  return (
    <>
      <div className="row apart">
        <div>
          <h2>{areas.length > 0 ? t('areas', { count: areas.length }) : t('none')}</h2>
          {areas.length > 0 && <p className="muted small">{format.hectares(total)}</p>}
        </div>
        {can('fieldWork') && (
          <Button variant="primary" icon={Plus} onClick={onAdd}>
            {t('addArea')}
          </Button>
        )}
      </div>
      <ul className="territory-list">
        {areas.map((area) => (
          <li key={area._id}>
            <button type="button" className="menu-item" onClick={() => onSelect(area._id)}>
              <OutlineThumb boundary={area} colour={AREA_COLOURS[area.status]} />
              <span className="grow">
                <strong>{area.name}</strong>
                <br />
                <span className="muted small">
                  {format.hectares(area.areaSize)} · {word(`areaStatus.${area.status}`)}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
