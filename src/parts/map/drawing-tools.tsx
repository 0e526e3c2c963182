import type { ReactElement } from 'react';
import type { LatLng } from '../../domain/geometry/point';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Eraser, Undo2 } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { messages } from './messages';

interface DrawingToolsProps {
  corners: readonly LatLng[];
  onChange: (corners: LatLng[]) => void;
}

export function DrawingTools({ corners, onChange }: DrawingToolsProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const disabled = corners.length === 0;
  return (
    <>
      <Button icon={Undo2} disabled={disabled} onClick={() => onChange(corners.slice(0, -1))}>
        {t('undo')}
      </Button>
      <Button icon={Eraser} disabled={disabled} onClick={() => onChange([])}>
        {c('clear')}
      </Button>
    </>
  );
}
