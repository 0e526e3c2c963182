import { useMemo, useState, type ReactElement } from 'react';
import { mapAttention, type AttentionMap as Mapped } from '../../src/contract/results/layers';
import { extentOf } from '../../src/domain/geometry/boundary';
import type { Viewport } from '../../src/map/surface';
import type { LayerChoice } from '../../src/parts/layers/choice';
import { LayerButton } from '../../src/parts/layers/layer-button';
import { LayerLegend, shownLayer, useLookName } from '../../src/parts/layers/layer-legend';
import { paintOf } from '../../src/parts/layers/looks';
import { layerMarkers } from '../../src/parts/layers/markers';
import { areaShape } from '../../src/parts/map/area-shape';
import { MapView, type Focus } from '../../src/parts/map/map-view';
import { Loaded, useQuery } from '../../src/runtime';
import { Notice } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { useStyles } from '../../src/ui/styles';
import { MapAreas } from './map-areas';
import css from './map.css?inline';
import { messages } from './messages';
import { Nothing, type Question } from './nothing';

interface AttentionMapProps extends Question {
  choice: LayerChoice;
  onChange: (choice: LayerChoice) => void;
}

const FIELD_ZOOM = 15.5;
/** Further out, a field is a few pixels wide, and a white outline would hide its colour. */
const OUTLINE_ZOOM = 13;

const focusOn = (areas: Mapped['areas']): Focus => ({
  points: areas.flatMap(extentOf),
  zoom: FIELD_ZOOM,
});

function ColouredMap({
  mapped,
  choice,
  onChange,
}: Omit<AttentionMapProps, keyof Question> & { mapped: Mapped }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { areas, total } = mapped;
  const layer = useMemo(() => shownLayer(mapped), [mapped]);
  const nameOf = useLookName(layer.thirds);
  const [viewport, setViewport] = useState<Viewport | null>(null);
  const [focus, setFocus] = useState(() => focusOn(areas));
  const [chosenId, setChosenId] = useState<string | null>(null);
  const chosen = areas.find(({ _id }) => _id === chosenId);

  const isFar = (viewport?.zoom ?? 0) < OUTLINE_ZOOM;
  const all = useMemo(
    () =>
      areas.flatMap((area) => {
        const paint = paintOf(layer.results.get(area._id));
        return areaShape(area, isFar ? { ...paint, stroke: paint.fill, weight: 1 } : paint);
      }),
    [areas, layer, isFar],
  );
  const outline = chosen
    ? areaShape({ ...chosen, _id: 'chosen' }, { stroke: '#1a73e8', weight: 4, fill: undefined })
    : [];
  const markers = layerMarkers(areas, layer.results, viewport, nameOf);

  function show(ids: string[]): void {
    setFocus(focusOn(areas.filter(({ _id }) => ids.includes(_id))));
    setChosenId(ids.length === 1 ? (ids[0] ?? null) : null);
  }

  return (
    <div className="attention-map">
      <MapView
        label={t('mapLabel')}
        shapes={[...all, ...outline.map((shape) => ({ ...shape, tappable: false }))]}
        markers={markers}
        focus={focus}
        onViewport={setViewport}
        onTap={(_at, id) => setChosenId(id)}
        onMarkerTap={(id) =>
          show(markers.find((pin) => pin.id === id)?.areas?.map(({ _id }) => _id) ?? [])
        }
      />
      <div className="attention-map-panel stack">
        <LayerButton choice={choice} onChange={onChange} />
        <LayerLegend areas={areas} layer={layer} />
        {total > areas.length && (
          <Notice>
            {t('mostUrgent', { shown: format.number(areas.length), total: format.number(total) })}
          </Notice>
        )}
        <MapAreas
          areas={areas}
          layer={layer}
          isVerdict={choice.layer === 'threat'}
          chosen={chosen}
          onChoose={(id) => (id ? show([id]) : setChosenId(null))}
        />
      </div>
    </div>
  );
}

/** A view's areas across clients. The map stays where it is while another layer or day loads. */
export function AttentionMap({ filter, view, choice, onChange }: AttentionMapProps): ReactElement {
  useStyles(css);
  const query = useQuery(mapAttention, { ...filter, view, ...choice });
  const key = JSON.stringify([filter, view]);
  const [last, setLast] = useState<{ key: string; mapped: Mapped; choice: LayerChoice }>();
  if (query.data && query.data !== last?.mapped) setLast({ key, mapped: query.data, choice });
  const shown = last?.key === key && (query.data || !query.error) ? last : undefined;
  return (
    <Loaded query={{ ...query, data: shown }}>
      {({ mapped, choice: loaded }) =>
        mapped.areas.length === 0 ? (
          <Nothing filter={filter} view={view} />
        ) : (
          <ColouredMap
            key={key}
            mapped={mapped}
            choice={query.data ? choice : loaded}
            onChange={onChange}
          />
        )
      }
    </Loaded>
  );
}
