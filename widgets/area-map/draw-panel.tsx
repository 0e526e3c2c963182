import { useState, type ReactElement } from 'react';
import { createPointArea, redrawArea } from '../../src/contract/area-changes';
import { createArea, type Area } from '../../src/contract/areas';
import { newId } from '../../src/domain/ids';
import { common } from '../../src/i18n/common';
import { DrawingTools } from '../../src/parts/map/drawing-tools';
import type { OutlineDrawing } from '../../src/parts/map/use-outline-drawing';
import { useAction, useRuntime, useSend } from '../../src/runtime';
import { Button, IconButton } from '../../src/ui/button';
import { ConfirmDialog } from '../../src/ui/dialog';
import { X } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import { NameDialog } from './name-dialog';

interface DrawPanelProps {
  clientId: string;
  /** The area being redrawn. Without it the drawing becomes a new one. */
  area: Area | undefined;
  drawing: OutlineDrawing;
  /** Ends the drawing, with the area to select, if any. */
  onDone: (areaId: string | undefined) => void;
}

/** An outline with more corners than this would be buried under its own handles. */
const MAX_EDITABLE_CORNERS = 200;

export function DrawPanel({ clientId, area, drawing, onDone }: DrawPanelProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  const [id] = useState(() => area?._id ?? newId());
  const [asking, ask] = useState<'name' | 'discard' | null>(null);
  const { corners, outline, advice, isFaulty } = drawing;
  const location = !area && corners.length === 1 ? corners[0] : undefined;
  const old = area && corners.length === 0 ? area.polygon : [];
  const size = outline && format.hectares(outline.areaSize);
  const cancel = (): void => onDone(area?._id);

  function saved(message: 'created' | 'redrawn'): void {
    notify('good', t(message));
    emit({ type: 'saved', kind: 'area', id });
    onDone(id);
  }

  async function create(name: string): Promise<void> {
    const named = { _id: id, client: clientId, name };
    if (location) await send(createPointArea, { ...named, location });
    else await send(createArea, { ...named, polygon: outline?.polygon ?? [] });
    saved('created');
  }

  const redraw = useAction(async () => {
    await send(redrawArea, { id, polygons: outline?.polygon ?? [] });
    saved('redrawn');
  });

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
      <div className="territory-actions">
        <DrawingTools drawing={drawing} />
        <Button
          variant="primary"
          disabled={!outline}
          busy={redraw.busy}
          onClick={area ? redraw.run : () => ask('name')}
        >
          {area ? t('redraw') : c('continue')}
        </Button>
      </div>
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
