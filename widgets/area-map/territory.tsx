import { Suspense, useState, type ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { extentOf } from '../../src/domain/geometry/boundary';
import type { LatLng } from '../../src/domain/geometry/point';
import type { Marker, Viewport } from '../../src/map/surface';
import layerCss from '../../src/parts/layers/layers.css?inline';
import { MapView } from '../../src/parts/map/map-view';
import { useLocate } from '../../src/parts/map/use-locate';
import { LinkButton, Loaded, onDemand, useRuntime } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { List, LocateFixed } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { BarActions } from '../../src/ui/layout';
import { Loading } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { BrowsePanel } from './browse-panel';
import { Directions } from './directions';
import type { DrawingLayer } from './draw/map-layer';
import { messages } from './messages';
import { modeFor, useMode } from './mode';
import css from './styles.css?inline';
import { useChosenArea } from './use-chosen-area';
import { useFocus } from './use-focus';
import { useLayers } from './use-layers';
import { useOwnAreas } from './use-own-areas';
import type { ResultLayer } from './use-result-layer';

// The polygons are drawn without waiting for these.
const AreaPanel = onDemand(() => import('./area-panel'), 'AreaPanel');
const DrawPanel = onDemand(() => import('./draw/draw-panel'), 'DrawPanel');

interface TerritoryProps {
  clientId: string;
  areaId: string | undefined;
  /** Absent while they load. The map opens meanwhile, so that it can show them at once. */
  areas: Area[] | undefined;
  layer: ResultLayer;
}

const NO_CORNERS: LatLng[] = [];
const NO_AREAS: Area[] = [];

export function Territory({
  clientId,
  areaId,
  areas: loaded,
  layer,
}: TerritoryProps): ReactElement {
  useStyles(css);
  useStyles(layerCss);
  const t = useMessages(messages);
  const { navigation, emit } = useRuntime();
  const [mode, enter] = useMode(areaId);
  const isDrawing = mode.kind === 'draw';
  const isWaiting = !loaded;
  const all = loaded ?? NO_AREAS;
  const [areas, own] = useOwnAreas(all);
  const chosen = useChosenArea(all, mode.areaId);

  const draw = (taps: readonly LatLng[]): void =>
    enter({ kind: 'draw', areaId: mode.areaId, taps });
  const [drawing, setDrawing] = useState<DrawingLayer | null>(null);
  const [viewport, setViewport] = useState<Viewport | null>(null);
  const [position, setPosition] = useState<LatLng | null>(null);
  const [outline, setOutline] = useState(NO_CORNERS);
  const focus = useFocus(loaded && areas, chosen.data, position, outline);
  const layers = useLayers(areas, chosen.data, isDrawing, viewport, layer.shown);
  const here: Marker[] = position ? [{ id: 'position', at: position, kind: 'position' }] : [];

  // A map paints shapes in the order that they came, so the drawing waits for the areas under it.
  const drawn = drawing && !isWaiting ? drawing.shapes : [];

  function select(id?: string): void {
    enter(modeFor(id));
    if (id === mode.areaId) return;
    emit({ type: 'change', areaId: id ?? null });
    navigation.go({ to: 'territory', areaId: id }, { replace: true });
  }

  function onTap(at: LatLng, id: string | null): void {
    if (drawing) drawing.onTap(at);
    else if (isDrawing) draw([...mode.taps, at]);
    else select(id ?? undefined);
  }

  function onPinTap(id: string): void {
    const pinned = layers.markers.find((marker) => marker.id === id)?.areas ?? [];
    if (pinned.length === 1) select(pinned[0]?._id);
    else
      setOutline(
        all.filter((area) => pinned.some(({ _id }) => _id === area._id)).flatMap(extentOf),
      );
  }

  const locate = useLocate((fix) => {
    if (mode.kind === 'selected') select();
    setPosition(fix);
  });

  return (
    <div className="territory">
      <MapView
        label={t('map')}
        shapes={[...layers.shapes, ...drawn]}
        markers={[...layers.markers, ...here, ...(drawing?.markers ?? [])]}
        focus={focus}
        waiting={isWaiting}
        onTap={onTap}
        onMarkerTap={isDrawing ? drawing?.onMarkerTap : onPinTap}
        onMarkerDrag={drawing?.onMarkerDrag}
        onViewport={setViewport}
        controls={
          <>
            <IconButton
              icon={LocateFixed}
              label={t('locate')}
              busy={locate.busy}
              onClick={locate.run}
            />
            {!isDrawing && chosen.data?.location && <Directions to={chosen.data.location} />}
          </>
        }
      />
      <div className="territory-panel stack" part="panel">
        {mode.kind === 'browse' && isWaiting && <Loading />}
        {mode.kind === 'browse' && !isWaiting && (
          <BrowsePanel
            areas={areas}
            all={all}
            own={own}
            layer={layer}
            onSelect={select}
            onAdd={() => draw([])}
          />
        )}
        <Suspense fallback={<Loading />}>
          {mode.kind === 'selected' && (
            <Loaded query={chosen}>
              {(area) => (
                <AreaPanel
                  key={area._id}
                  area={area}
                  layer={layer}
                  onRedraw={() => draw([])}
                  onClose={() => select()}
                />
              )}
            </Loaded>
          )}
          {isDrawing && (
            <DrawPanel
              clientId={clientId}
              area={chosen.data}
              taps={mode.taps}
              view={viewport?.bounds}
              onLayer={setDrawing}
              onShow={setOutline}
              onDone={select}
            />
          )}
        </Suspense>
        {navigation.hrefOf && (
          <BarActions>
            <LinkButton
              variant="quiet"
              icon={List}
              label={t('areaList')}
              intent={{ to: 'areas' }}
            />
          </BarActions>
        )}
      </div>
    </div>
  );
}
