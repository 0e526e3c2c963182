import { useMemo, useState, type ReactElement } from 'react';
import { ref, useSnapshot } from 'valtio';
import { cornersOf, newDrawing } from '../../../src/domain/geometry/drawing';
import { importOutline, positionsOf } from '../../../src/domain/geometry/imported';
import { divide } from '../../../src/domain/parts/divide';
import type { Part } from '../../../src/domain/parts/part';
import { common } from '../../../src/i18n/common';
import { DraftWarning } from '../../../src/parts/draft-status';
import { DrawingTools } from '../../../src/parts/map/drawing-tools';
import { useOutlineDrawing } from '../../../src/parts/map/use-outline-drawing';
import { useDraft, type Draft } from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { TextField } from '../../../src/ui/fields';
import { Plus, Trash2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { PartsMap } from '../visit/parts-map';
import { ZONES_DRAFT, type ZonesDraft } from './draft';
import { messages } from './messages';
import { Outcome, type WayProps } from './outcome';

/** While zones cannot be used, they are shown as they were drawn. */
function asDrawn(zones: ZonesDraft['zones']): Part[] {
  return zones.flatMap((zone, index) => {
    const location = importOutline(zone.geometry.coordinates).outline?.location;
    return location ? { ...zone, number: index + 1, location, hectares: 0 } : [];
  });
}

function Editor({ area, present, draft }: WayProps & { draft: Draft<ZonesDraft> }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const { state } = draft;
  const { zones, corners } = useSnapshot(state, { sync: true }) as ZonesDraft;
  const [trim, setTrim] = useState(false);
  const drawn = useMemo(() => newDrawing(corners), [corners]);
  const drawing = useOutlineDrawing(drawn, (next) => (state.corners = ref(cornersOf(next))), {
    colour: '#b25e09',
  });
  const recipe = useMemo(
    () => ({
      trim,
      zones: zones.map((zone, index) => ({ ...zone, name: zone.name.trim() || String(index + 1) })),
    }),
    [trim, zones],
  );
  const divided = useMemo(
    () => (zones.length > 0 ? divide(area, recipe) : undefined),
    [area, recipe, zones],
  );
  const shown = useMemo(() => divided?.parts ?? asDrawn(recipe.zones), [divided, recipe]);

  function addZone(): void {
    const coordinates = [[positionsOf(drawing.outline?.polygon ?? [])]];
    const name = t('zoneName', { letter: String.fromCharCode(65 + (zones.length % 26)) });
    state.zones = ref([...zones, { name, geometry: { type: 'MultiPolygon', coordinates } }]);
    state.corners = [];
  }

  return (
    <div className="stack">
      <p className={drawing.isFaulty ? 'field-error' : 'field-hint'} role="status">
        {corners.length === 0 ? t('drawHint') : drawing.advice}
      </p>
      <DraftWarning draft={draft} />
      <PartsMap
        area={area}
        parts={shown}
        shapes={drawing.shapes}
        markers={drawing.markers}
        onTap={drawing.onTap}
        onMarkerTap={drawing.onMarkerTap}
        onMarkerDrag={drawing.onMarkerDrag}
      />
      <div className="row wrap">
        <DrawingTools drawing={drawing} />
        <Button icon={Plus} disabled={!drawing.outline} onClick={addZone}>
          {t('addZone')}
        </Button>
      </div>
      {zones.map((zone, index) => (
        <div key={index} className="row">
          <div className="grow">
            <TextField
              label={t('nameOfZone', { number: index + 1 })}
              hideLabel
              maxLength={200}
              value={zone.name}
              onChange={(name) => (state.zones = ref(zones.with(index, { ...zone, name })))}
            />
          </div>
          <IconButton
            icon={Trash2}
            label={c('remove', { name: zone.name })}
            onClick={() => (state.zones = ref(zones.toSpliced(index, 1)))}
          />
        </div>
      ))}
      <Outcome
        {...{ area, present, recipe, divided }}
        remedy={
          divided?.fault?.reason === 'zones_overlap' &&
          !trim && <Button onClick={() => setTrim(true)}>{t('trim')}</Button>
        }
        onSaved={draft.discard}
      />
    </div>
  );
}

export function DrawnZones(props: WayProps): ReactElement | null {
  const draft = useDraft(ZONES_DRAFT, props.area._id);
  return draft && <Editor {...props} draft={draft} />;
}
