import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useSnapshot } from 'valtio';
import type { Area } from '../../src/contract/areas';
import type { LatLng } from '../../src/domain/geometry/point';
import type { Marker, Viewport } from '../../src/map/surface';
import { areaShape } from '../../src/parts/map/area-shape';
import { MapView } from '../../src/parts/map/map-view';
import { useLocate } from '../../src/parts/map/use-locate';
import { useOutlineDrawing } from '../../src/parts/map/use-outline-drawing';
import { useRuntime } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { LocateFixed } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useStyles } from '../../src/ui/styles';
import { AreaPanel } from './area-panel';
import { BrowsePanel } from './browse-panel';
import { DrawPanel } from './draw-panel';
import { nameLabels } from './labels';
import { messages } from './messages';
import { createModeStore, modeFor } from './mode';
import { NewAreaDialog } from './new-area-dialog';
import css from './styles.css?inline';
import { useFocus } from './use-focus';

interface TerritoryProps {
  clientId: string;
  areaId: string | undefined;
  areas: Area[];
}

const NO_CORNERS: LatLng[] = [];

export function Territory({ clientId, areaId, areas }: TerritoryProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const { navigation, emit } = useRuntime();
  const [{ state, enter }] = useState(() => createModeStore(modeFor(areaId)));
  const { mode } = useSnapshot(state, { sync: true });
  useEffect(() => enter(modeFor(areaId)), [areaId, enter]);

  const selected =
    mode.kind === 'selected' ? areas.find(({ _id }) => _id === mode.areaId) : undefined;
  const corners = mode.kind === 'draw' ? mode.corners : NO_CORNERS;
  const draw = (next: readonly LatLng[], naming = false): void =>
    enter({ kind: 'draw', corners: next, naming });
  const drawing = useOutlineDrawing(corners, draw);
  const [viewport, setViewport] = useState<Viewport | null>(null);
  const [position, setPosition] = useState<LatLng | null>(null);
  const focus = useFocus(areas, selected, position);

  function select(id?: string): void {
    enter(modeFor(id));
    emit({ type: 'change', areaId: id ?? null });
    navigation.go({ to: 'territory', areaId: id }, { replace: true });
  }

  const locate = useLocate((fix) => {
    if (mode.kind === 'selected') select();
    setPosition(fix);
  });

  const visible = useMemo(() => (selected ? [selected] : areas), [areas, selected]);
  const areaShapes = useMemo(() => visible.flatMap((area) => areaShape(area)), [visible]);
  const labels = useMemo(() => nameLabels(visible, viewport), [visible, viewport]);
  const here: Marker[] = position ? [{ id: 'position', at: position, kind: 'position' }] : [];

  return (
    <div className="territory">
      <MapView
        label={t('map')}
        shapes={[...areaShapes, ...drawing.shapes]}
        markers={[...labels, ...here, ...drawing.markers]}
        focus={focus}
        onTap={(at, id) => (mode.kind === 'draw' ? drawing.onTap(at) : select(id ?? undefined))}
        onMarkerDrag={drawing.onMarkerDrag}
        onViewport={setViewport}
        controls={
          <IconButton
            icon={LocateFixed}
            label={t('locate')}
            busy={locate.busy}
            onClick={locate.run}
          />
        }
      />
      <div className="territory-panel stack" part="panel">
        {mode.kind === 'draw' ? (
          <DrawPanel
            drawing={drawing}
            corners={corners}
            onChange={draw}
            onContinue={() => draw(corners, true)}
            onCancel={() => select()}
          />
        ) : selected ? (
          <AreaPanel area={selected} onClose={() => select()} />
        ) : (
          <BrowsePanel areas={areas} onSelect={select} onAdd={() => draw([])} />
        )}
      </div>
      {mode.kind === 'draw' && mode.naming && drawing.outline && (
        <NewAreaDialog
          clientId={clientId}
          outline={drawing.outline}
          onCreated={select}
          onClose={() => draw(corners)}
        />
      )}
    </div>
  );
}
