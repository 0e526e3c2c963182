import type { ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { onDemand, useAccess } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { MapIcon, Plus, UserRound } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { FileMenu } from './files/file-menu';
import { Legend } from './legend';
import { messages } from './messages';
import type { OwnAreas } from './use-own-areas';
import type { ResultLayer } from './use-result-layer';
import { WideOnly } from './wide-only';

const SideList = onDemand(() => import('./side-list'), 'SideList');

interface BrowsePanelProps {
  /** Those that the map shows, which may be only the user's own. */
  areas: readonly Area[];
  all: readonly Area[];
  onSelect: (areaId: string) => void;
  onAdd: () => void;
  own?: OwnAreas;
  layer: ResultLayer;
}

export function BrowsePanel({
  areas,
  all,
  onSelect,
  onAdd,
  own,
  layer,
}: BrowsePanelProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { can, spans } = useAccess();
  const mayDraw = can('fieldWork') && spans('organization');
  const hasAreas = areas.length > 0;
  const total = areas.reduce((sum, { areaSize }) => sum + areaSize, 0);
  const nextStep = t(mayDraw ? 'drawFirst' : 'waitForAreas');
  return (
    <>
      <div className="row wrap territory-summary">
        <div className="grow">
          <h2>{hasAreas ? t('areas', { count: areas.length }) : t('none')}</h2>
          <p className="muted small">{hasAreas ? format.hectares(total) : nextStep}</p>
        </div>
        <div className="row">
          {mayDraw && (
            <Button variant="primary" icon={Plus} onClick={onAdd}>
              {t('addArea')}
            </Button>
          )}
          <FileMenu all={all} shown={areas} />
        </div>
      </div>
      {own && (
        <Button icon={own.isOnly ? MapIcon : UserRound} onClick={own.onToggle}>
          {own.isOnly ? t('showAll') : t('showOwn', { count: own.count })}
        </Button>
      )}
      {hasAreas && <Legend areas={areas} layer={layer} />}
      {hasAreas && (
        <WideOnly>
          <SideList areas={areas} layer={layer.shown} onSelect={onSelect} />
        </WideOnly>
      )}
    </>
  );
}
