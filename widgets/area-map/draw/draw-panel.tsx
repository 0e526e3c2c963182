import { Suspense, useState, type ReactElement } from 'react';
import { getDivision } from '../../../src/contract/farms/divisions';
import {
  addRing,
  cornersOf,
  drawingOf,
  isBlank,
  withCorners,
  type Drawing,
} from '../../../src/domain/geometry/drawing';
import { editableRings } from '../../../src/domain/geometry/edited-outline';
import { drawOutline, DRAWN_DECIMALS } from '../../../src/domain/geometry/outline';
import { roundPoint, type LatLng } from '../../../src/domain/geometry/point';
import { newId } from '../../../src/domain/ids';
import { common } from '../../../src/i18n/common';
import { DraftWarning } from '../../../src/parts/draft-status';
import { DrawingTools } from '../../../src/parts/map/drawing-tools';
import { onDemand, useDraft, useQuery, useRuntime, type FormDraft } from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { ConfirmDialog } from '../../../src/ui/dialog';
import { Notice } from '../../../src/ui/feedback';
import { CopyPlus, Footprints, X } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { OUTLINE_DRAFT, type OutlineValues } from '../drafts';
import { messages } from './messages';
import { NewAreaDialog } from './new-area-dialog';
import { RingPicker } from './ring-picker';
import { useDrawing, type DrawingSource } from './use-drawing';
import { useRedraw } from './use-redraw';

const WalkDialog = onDemand(() => import('../walk/walk-dialog'), 'WalkDialog');

interface DrawPanelProps extends DrawingSource {
  clientId: string;
  /** Ends the drawing, with the area to select, if any. */
  onDone: (areaId: string | undefined) => void;
}

function Panel(props: DrawPanelProps & { draft: FormDraft<OutlineValues> }): ReactElement {
  const { clientId, area, draft, onShow, onDone } = props;
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const { emit } = useRuntime();
  const [id] = useState(() => area?._id ?? newId());
  const [asking, ask] = useState<'name' | 'discard' | 'walk' | null>(null);
  const close = (): void => ask(null);
  const { values, drawing, discard } = useDrawing(props, draft);
  const { outline, advice, isFaulty, change } = drawing;
  const parts = useQuery(getDivision, area ? { id } : null).data?.divided.division?.parts;
  const [first, second] = values.rings.flat();
  const location = area || second ? undefined : first;
  const place = location ?? outline;

  async function end(areaId: string | undefined): Promise<void> {
    await discard();
    onDone(areaId);
  }
  const cancel = (): void => void end(area?._id);

  function onSaved(): Promise<void> {
    emit({ type: 'saved', kind: 'area', id });
    return end(id);
  }
  const redraw = useRedraw(area, {
    base: values.base,
    draft: draft.key,
    done: t('redrawn'),
    onSaved,
  });

  function show(next: Drawing): void {
    change(next);
    onShow(next.rings.flat());
  }
  const onWalked = (walked: LatLng[]): void =>
    show(
      withCorners(
        values,
        drawOutline(walked).outline?.polygon ?? walked.map((at) => roundPoint(at, DRAWN_DECIMALS)),
      ),
    );

  return (
    <>
      <div className="row">
        <h2 className="grow truncate">{area ? area.name : t('newArea')}</h2>
        {outline && <strong className="figures">{format.hectares(outline.areaSize)}</strong>}
        {location && (
          <Button variant="quiet" onClick={() => ask('name')}>
            {t('pointOnly')}
          </Button>
        )}
        {area && area.polygon.length > 0 && isBlank(values) && (
          <Button variant="quiet" onClick={() => change(drawingOf(editableRings(area)))}>
            {t('editOld')}
          </Button>
        )}
        <IconButton icon={X} label={c('cancel')} onClick={first ? () => ask('discard') : cancel} />
      </div>
      <p className={`territory-advice ${isFaulty ? 'field-error' : 'field-hint'}`} role="status">
        {advice}
      </p>
      {parts && <Notice tone="warning">{t('hasParts', { count: parts.length })}</Notice>}
      <DraftWarning draft={draft} />
      <div className="territory-actions">
        <DrawingTools drawing={drawing} />
        {cornersOf(values).length === 0 ? (
          <IconButton
            variant="plain"
            icon={Footprints}
            label={t('walk')}
            onClick={() => ask('walk')}
          />
        ) : (
          <IconButton
            variant="plain"
            icon={CopyPlus}
            label={t('addRing')}
            disabled={!outline}
            onClick={() => change(addRing(values))}
          />
        )}
        <Button
          variant="primary"
          disabled={!outline}
          busy={redraw.busy}
          onClick={() => (area && outline ? redraw.run(outline) : ask('name'))}
        >
          {area ? t('redraw') : c('continue')}
        </Button>
      </div>
      {values.rings.length > 1 && <RingPicker drawing={values} onChange={change} />}
      {redraw.dialog}
      <Suspense>
        {asking === 'walk' && (
          <WalkDialog subject={area?._id ?? clientId} onWalked={onWalked} onClose={close} />
        )}
      </Suspense>
      {asking === 'name' && place && (
        <NewAreaDialog {...{ id, clientId, place, onSaved }} draft={draft.key} onClose={close} />
      )}
      {asking === 'discard' && (
        <ConfirmDialog
          title={t('discardTitle')}
          confirmLabel={t('discard')}
          cancelLabel={t('keepDrawing')}
          danger
          onConfirm={cancel}
          onClose={close}
        />
      )}
    </>
  );
}

export function DrawPanel(props: DrawPanelProps): ReactElement | null {
  const draft = useDraft(OUTLINE_DRAFT, props.area?._id ?? props.clientId);
  return draft && <Panel {...props} draft={draft} />;
}
