import type { ReactElement } from 'react';
import { getArea } from '../../../src/contract/farms/areas';
import { saveCropCycle, type CycleFields } from '../../../src/contract/farms/crop-cycles';
import { CYCLE_GROUPS, fieldsOf } from '../../../src/contract/farms/cycle-fields';
import { Loaded, useQuery } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog, DialogActions } from '../../../src/ui/dialog';
import { useMessages } from '../../../src/ui/language';
import { Facts } from '../../../src/ui/layout';
import { messages } from '../messages';
import { inputFor } from './kinds';
import { changed, type FixDialogProps } from './fixes';
import { useCycleWords } from './use-cycle-words';

/** Two people's values for what both changed in a crop cycle, side by side. */
export function CycleConflictDialog({ item, onFix, onClose }: FixDialogProps): ReactElement {
  const t = useMessages(messages);
  const wordsFor = useCycleWords();
  const mine = inputFor(saveCropCycle, item);
  const query = useQuery(getArea, mine ? { id: mine.area } : null);
  const groups = CYCLE_GROUPS.map(([name]) => name).filter((name) =>
    item.refusal?.fields.some(({ path }) => path === name),
  );
  const keep = (prefer: 'mine' | 'theirs'): void =>
    onFix(changed<typeof saveCropCycle>(item, { prefer }));

  return (
    <Dialog title={t('compare')} onClose={onClose}>
      <p className="muted small">{t('conflictText')}</p>
      <Loaded query={query}>
        {({ soilArea }) => {
          const cycle = soilArea.cropCycles.find(({ _id }) => _id === mine?.cropCycleId);
          const theirs: CycleFields = cycle ? fieldsOf(cycle) : {};
          return groups.map((name) => (
            <div key={name} className="stack tight">
              <h3>{t(`cycle.${name}`)}</h3>
              <Facts
                facts={[
                  [t('mine'), wordsFor(name, mine ?? {}) || t('blank')],
                  [t('theirs'), wordsFor(name, theirs) || t('blank')],
                ]}
              />
            </div>
          ));
        }}
      </Loaded>
      <DialogActions>
        <Button onClick={() => keep('theirs')}>{t('keepTheirs')}</Button>
        <Button onClick={() => keep('mine')}>{t('keepMine')}</Button>
      </DialogActions>
    </Dialog>
  );
}
