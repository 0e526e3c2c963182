import type { ReactElement, ReactNode } from 'react';
import { searchAreas, type Area } from '../../contract/farms/areas';
import { common } from '../../i18n/common';
import { PagedList, usePages } from '../../runtime';
import { SearchX } from '../../ui/icons';
import { useFormat, useMessages } from '../../ui/language';
import { Empty } from '../../ui/states';
import { useStyles } from '../../ui/styles';
import { useDebounced } from '../../ui/use-debounced';
import { TileCredit } from '../map/tile-credit';
import { AreaStatusBadge } from '../status-badges';
import { UnsentBadge } from '../unsent-badge';
import { AreaThumb } from './area-thumb';
import css from './areas.css?inline';
import { useCropSummary } from './use-crop-summary';

export interface CardVerdict {
  badge: ReactNode;
  colour: string;
}

interface AreaCardsProps {
  clientId: string;
  /** What is being typed. The list follows once the typing pauses. */
  search: string;
  archived?: boolean;
  /** Shown when the client has no such areas at all. */
  empty: ReactNode;
  onPick: (area: Area) => void;
  /** Where results are shown: an area's verdict, and the colour that goes with it. */
  verdictOf?: (area: Area) => CardVerdict;
}

const REACH_PX = 500;

function AreaCard({
  area,
  verdict,
  onPick,
}: {
  area: Area;
  verdict?: CardVerdict;
  onPick: () => void;
}): ReactElement {
  const format = useFormat();
  const cropOf = useCropSummary();
  return (
    <li className="card area-card row roomy" part="card">
      <AreaThumb area={area} colour={verdict?.colour} />
      <div className="grow">
        <button type="button" className="card-link" onClick={onPick}>
          {area.name}
        </button>
        {verdict?.badge && <p>{verdict.badge}</p>}
        <p className="muted small">
          {cropOf(area)} · {format.hectares(area.areaSize)}
        </p>
        <AreaStatusBadge status={area.status} /> <UnsentBadge id={area._id} />
      </div>
    </li>
  );
}

/** A client's areas as cards to choose from, a page at a time. */
export function AreaCards({
  clientId,
  search,
  archived,
  empty,
  onPick,
  verdictOf,
}: AreaCardsProps): ReactElement {
  useStyles(css);
  const c = useMessages(common);
  const name = useDebounced(search.trim());
  const pages = usePages(
    searchAreas,
    { organizationId: clientId, name, archived },
    { itemsOf: (reply) => reply.soilAreas },
  );
  const nothing = name ? <Empty icon={SearchX} title={c('noMatches')} /> : empty;
  return (
    <div className="area-cards stack tight">
      <PagedList pages={pages} empty={nothing} reach={REACH_PX}>
        {(area) => (
          <AreaCard
            key={area._id}
            area={area}
            verdict={verdictOf?.(area)}
            onPick={() => onPick(area)}
          />
        )}
      </PagedList>
      {pages.data?.length ? <TileCredit className="area-credit muted small" /> : null}
    </div>
  );
}
