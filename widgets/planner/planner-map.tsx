import { useMemo, useState, type ReactElement } from 'react';
import type { Viewport } from '../../src/map/surface';
import { gathered } from '../../src/parts/map/gather';
import { MapView } from '../../src/parts/map/map-view';
import { inView } from '../../src/parts/map/name-labels';
import { planningWords } from '../../src/parts/planning/messages';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';
import type { Row } from './rows';
import type { Ticks } from './use-ticks';

const FIELD_ZOOM = 15.5;
const NO_SHAPES: never[] = [];

/** Fields are specks at the scale of a week's driving, so each pin stands for those around it. */
export function PlannerMap({ rows, ticks }: { rows: Row[]; ticks: Ticks }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(planningWords);
  const [viewport, setViewport] = useState<Viewport | null>(null);
  const [focus] = useState(() => ({
    points: rows.flatMap(({ location }) => location ?? []),
    zoom: FIELD_ZOOM,
  }));
  const groups = useMemo(
    () => (viewport ? gathered(inView(rows, viewport), viewport.zoom) : []),
    [rows, viewport],
  );
  const markers = groups.flatMap((own) => {
    if (!own[0]) return [];
    const { _id: id, location: at, name, client } = own[0];
    const ticked = own.filter(ticks.has).length;
    const text = ticked > 0 ? `${ticked}/${own.length}` : `${own.length}`;
    const about = own.length > 1 ? p('areas', { count: own.length }) : name;
    const isOneClient = own.every((row) => row.client === client);
    return {
      id,
      at,
      kind: ticked > 0 ? 'planner ticked' : 'planner',
      text,
      title: `${text} · ${t('pinTicked', { name: isOneClient ? `${about}, ${client}` : about, ticked })}`,
    };
  });

  function toggle(id: string): void {
    const own = groups.find(([first]) => first?._id === id) ?? [];
    ticks.set(own, !own.every(ticks.has));
  }

  return (
    <div className="stack tight">
      <p className="muted small">{t('mapHint')}</p>
      <div className="planner-map">
        <MapView
          label={t('mapLabel')}
          shapes={NO_SHAPES}
          markers={markers}
          focus={focus}
          onViewport={setViewport}
          onMarkerTap={toggle}
        />
      </div>
    </div>
  );
}
