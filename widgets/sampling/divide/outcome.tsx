import type { ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import { divideArea, type Division } from '../../../src/contract/farms/divisions';
import type { InputOf } from '../../../src/contract/toolkit';
import { MAX_PARTS, type Divided, type DivisionFault } from '../../../src/domain/parts/part';
import { useAction, useNavigation, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/feedback';
import { useFormat, useMessages } from '../../../src/ui/language';
import { ActionBar } from '../../../src/ui/layout';
import { messages } from './messages';

export interface WayProps {
  area: Area;
  /** The parts that it has now. */
  present: Division | null;
}

export type GivenRecipe = Omit<InputOf<typeof divideArea>, 'id' | 'replaces'>;

interface OutcomeProps extends WayProps {
  /** Both are absent until there is something to divide by. */
  recipe: GivenRecipe | undefined;
  divided: Divided | undefined;
  /** What to do about the fault. */
  remedy?: ReactElement | false;
  onSaved?: () => unknown;
}

const MAX_NAMES = 5;

function Fault({ fault }: { fault: DivisionFault }): string {
  const t = useMessages(messages);
  const format = useFormat();
  const { reason, count = 0, names = [] } = fault;
  const named = names.length > MAX_NAMES ? [...names.slice(0, MAX_NAMES), '…'] : names;
  if (reason === 'too_many_parts')
    return t('fault.too_many_parts', {
      number: format.number(count),
      max: format.number(MAX_PARTS),
    });
  if (reason === 'too_few_parts') return t('fault.too_few_parts');
  return t(`fault.${reason}`, { names: named.join(', ') });
}

/** Says what a way of dividing comes to, or why it cannot be used, and saves it. */
export function Outcome(props: OutcomeProps): ReactElement {
  const { area, present, recipe, divided, remedy, onSaved } = props;
  const t = useMessages(messages);
  const format = useFormat();
  const send = useSend();
  const { go } = useNavigation();
  const parts = divided?.parts ?? [];
  const covered = parts.reduce((sum, { hectares }) => sum + hectares, 0);
  const save = useAction(async () => {
    await send(divideArea, { ...recipe, id: area._id, replaces: present?._id });
    await onSaved?.();
    go({ to: 'visit', areaId: area._id }, { replace: true });
  });
  return (
    <>
      {divided?.fault && (
        <Notice tone="warning">
          <div className="row apart wrap">
            <p>
              <Fault fault={divided.fault} />
            </p>
            {remedy}
          </div>
        </Notice>
      )}
      <ActionBar>
        <p className="action-note muted" role="status">
          {parts.length > 0 && t('parts', { count: parts.length })}
          {covered > 0 && ` · ${format.hectares(covered)}`}
        </p>
        <Button variant="primary" disabled={parts.length === 0} busy={save.busy} onClick={save.run}>
          {t('use')}
        </Button>
      </ActionBar>
    </>
  );
}
