import type { ReactElement } from 'react';
import { common } from '../../i18n/common';
import { IconButton } from '../../ui/button';
import { CircleMinus, Eraser, Move, Undo2 } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { messages } from './drawing-messages';
import type { OutlineDrawing } from './use-outline-drawing';

export function DrawingTools({ drawing }: { drawing: OutlineDrawing }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const { undo, clear, adjust, removeCorner } = drawing;
  return (
    <>
      <IconButton variant="plain" icon={Undo2} label={t('undo')} disabled={!undo} onClick={undo} />
      <IconButton
        variant="plain"
        icon={Eraser}
        label={c('clear')}
        disabled={!clear}
        onClick={clear}
      />
      {adjust && clear && (
        <IconButton variant="plain" icon={Move} label={t('adjust')} onClick={adjust} />
      )}
      {removeCorner && (
        <IconButton
          variant="plain"
          icon={CircleMinus}
          label={t('removeCorner')}
          onClick={removeCorner}
        />
      )}
    </>
  );
}
