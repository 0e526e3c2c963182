import type { ReactElement } from 'react';
import type { LatLng } from '../../src/domain/geometry/point';
import { common } from '../../src/i18n/common';
import { DrawingTools } from '../../src/parts/map/drawing-tools';
import type { OutlineDrawing } from '../../src/parts/map/use-outline-drawing';
import { Button, IconButton } from '../../src/ui/button';
import { X } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface DrawPanelProps {
  drawing: OutlineDrawing;
  corners: readonly LatLng[];
  onChange: (corners: LatLng[]) => void;
  onContinue: () => void;
  onCancel: () => void;
}

export function DrawPanel({
  drawing,
  corners,
  onChange,
  onContinue,
  onCancel,
}: DrawPanelProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const { outline, advice, isFaulty } = drawing;
  return (
    <>
      <div className="row">
        <h2 className="grow">{t('newArea')}</h2>
        {outline && <strong className="figures">{format.hectares(outline.areaSize)}</strong>}
        <IconButton icon={X} label={c('cancel')} onClick={onCancel} />
      </div>
      <p className={`territory-advice ${isFaulty ? 'field-error' : 'field-hint'}`} role="status">
        {advice}
      </p>
      <div className="territory-actions">
        <DrawingTools corners={corners} onChange={onChange} />
        <Button variant="primary" disabled={!outline} onClick={onContinue}>
          {c('continue')}
        </Button>
      </div>
    </>
  );
}
