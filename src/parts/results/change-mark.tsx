import type { ReactElement } from 'react';
import type { Change } from '../../domain/readings/reading';
import { resultWords } from '../../i18n/results';
import { ArrowDownRight, ArrowRight, ArrowUpRight, CirclePlus } from '../../ui/icons';
import { useMessages } from '../../ui/language';

const ICONS = {
  new: CirclePlus,
  up: ArrowUpRight,
  down: ArrowDownRight,
  steady: ArrowRight,
  cleared: ArrowDownRight,
};

export function ChangeMark({ change }: { change: Change }): ReactElement {
  const r = useMessages(resultWords);
  const Icon = ICONS[change];
  return (
    <span className="change-mark muted small">
      <Icon />
      {r(`change.${change}`)}
    </span>
  );
}
