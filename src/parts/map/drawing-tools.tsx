import type { ReactElement } from 'react';
import { common } from '../../i18n/common';
import { IconButton } from '../../ui/button';
import { Eraser, Move, Undo2 } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { messages } from './messages';
import type { OutlineDrawing } from './use-outline-drawing';

export function DrawingTools({ drawing }: { drawing: OutlineDrawing }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const { corners, onChange, adjust } = drawing;
  const tool = { variant: 'plain', disabled: corners.length === 0 } as const;
  return (
    <>
      <IconButton
        {...tool}
        icon={Undo2}
        label={t('undo')}
        onClick={() => onChange(corners.slice(0, -1))}
      />
      <IconButton {...tool} icon={Eraser} label={c('clear')} onClick={() => onChange([])} />
      {adjust && <IconButton {...tool} icon={Move} label={t('adjust')} onClick={adjust} />}
    </>
  );
}
