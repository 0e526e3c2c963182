import { Suspense, useState, type ReactElement } from 'react';
import { createPointArea, redrawArea } from '../../src/contract/farms/area-changes';
import { createArea, type Area } from '../../src/contract/farms/areas';
import type { LatLng } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { common } from '../../src/i18n/common';
import { DraftWarning } from '../../src/parts/draft-status';
import { DrawingTools } from '../../src/parts/map/drawing-tools';
import type { OutlineDrawing } from '../../src/parts/map/use-outline-drawing';
import {
  onDemand,
  useAction,
  useDraft,
  useRuntime,
  useSave,
  type FormDraft,
} from '../../src/runtime';
import { Button, IconButton } from '../../src/ui/button';
import { ConfirmDialog } from '../../src/ui/dialog';
import { Footprints, X } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { OUTLINE_DRAFT } from './drafts';
import { messages } from './messages';
import { NameDialog } from './name-dialog';
import { useKeptDrawing } from './use-kept-drawing';

const WalkDialog = onDemand(
  () => import('./walk/walk-dialog'),
  (module) => module.WalkDialog,
);

interface DrawPanelProps {
  clientId: string;
  /** The area being redrawn. Without it the drawing becomes a new one. */
  area: Area | undefined;
  drawing: OutlineDrawing;
  /** Brings corners into view that were not tapped there. */
  onShow: (corners: LatLng[]) => void;
  /** Ends the drawing, with the area to select, if any. */
  onDone: (areaId: string | undefined) => void;
}

/** An outline with more corners than this would be buried under its own handles. */
const MAX_EDITABLE_CORNERS = 200;

function Drawing(props: DrawPanelProps & { draft: FormDraft<readonly LatLng[]> }): ReactElement {
  const { clientId, area, drawing, draft, onShow, onDone } = props;
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const save = useSave();
  const { emit } = useRuntime();
  const [id] = useState(() => area?._id ?? newId());
  const [asking, ask] = useState<'name' | 'discard' | 'walk' | null>(null);
  const { corners, outline, advice, isFaulty } = drawing;
  const location = !area && corners.length === 1 ? corners[0] : undefined;
  const old = area && corners.length === 0 ? area.polygon : [];
  const size = outline && format.hectares(outline.areaSize);

  function adopt(points: LatLng[]): void {
    drawing.onChange(points);
    onShow(points);
  }
  const discard = useKeptDrawing(draft, corners, adopt);

  async function end(areaId: string | undefined): Promise<void> {
    await discard();
    onDone(areaId);
  }
  const cancel = (): void => void end(area?._id);

  async function saved(saving: Promise<unknown>): Promise<void> {
    await saving;
    emit({ type: 'saved', kind: 'area', id });
    await end(id);
  }

  function create(name: string): Promise<void> {
    const named = { _id: id, client: clientId, name };
    const options = { draft: draft.key, done: t('created') };
    return saved(
      location
        ? save(createPointArea, { ...named, location }, options)
        : save(createArea, { ...named, polygon: outline?.polygon ?? [] }, options),
    );
  }

  const redraw = useAction(() =>
    saved(
      save(
        redrawArea,
        { id, polygons: outline?.polygon ?? [] },
        { draft: draft.key, done: t('redrawn') },
      ),
    ),
  );

  return (
    <>
      <div className="row">
        <h2 className="grow truncate">{area ? area.name : t('newArea')}</h2>
        {size && <strong className="figures">{size}</strong>}
        {location && (
          <Button variant="quiet" onClick={() => ask('name')}>
            {t('pointOnly')}
          </Button>
        )}
        {old.length > 0 && old.length <= MAX_EDITABLE_CORNERS && (
          <Button variant="quiet" onClick={() => drawing.onChange(old)}>
            {t('editOld')}
          </Button>
        )}
        <IconButton
          icon={X}
          label={c('cancel')}
          onClick={corners.length > 0 ? () => ask('discard') : cancel}
        />
      </div>
      <p className={`territory-advice ${isFaulty ? 'field-error' : 'field-hint'}`} role="status">
        {advice}
      </p>
      <DraftWarning draft={draft} />
      <div className="territory-actions">
        <DrawingTools drawing={drawing} />
        <IconButton
          variant="plain"
          icon={Footprints}
          label={t('walk')}
          disabled={corners.length > 0}
          onClick={() => ask('walk')}
        />
        <Button
          variant="primary"
          disabled={!outline}
          busy={redraw.busy}
          onClick={area ? redraw.run : () => ask('name')}
        >
          {area ? t('redraw') : c('continue')}
        </Button>
      </div>
      <Suspense>
        {asking === 'walk' && (
          <WalkDialog subject={area?._id ?? clientId} onWalked={adopt} onClose={() => ask(null)} />
        )}
      </Suspense>
      {asking === 'name' && (
        <NameDialog
          title={t('newArea')}
          hint={size ?? t('pointHint')}
          onSave={create}
          onClose={() => ask(null)}
        />
      )}
      {asking === 'discard' && (
        <ConfirmDialog
          title={t('discardTitle')}
          confirmLabel={t('discard')}
          cancelLabel={t('keepDrawing')}
          danger
          onConfirm={cancel}
          onClose={() => ask(null)}
        />
      )}
    </>
  );
}

export function DrawPanel(props: DrawPanelProps): ReactElement | null {
  const draft = useDraft(OUTLINE_DRAFT, props.area?._id ?? props.clientId);
  return draft && <Drawing {...props} draft={draft} />;
}
