import type { ReactElement } from 'react';
import { renameArea, setAreaTargets } from '../../../src/contract/farms/area-changes';
import { getArea, type Area } from '../../../src/contract/farms/areas';
import { OutlineComparison, PlanComparison } from '../../../src/parts/area-changes/comparison';
import { Loaded, useQuery } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog, DialogActions } from '../../../src/ui/dialog';
import { useMessages } from '../../../src/ui/language';
import { Facts } from '../../../src/ui/layout';
import { messages } from '../messages';
import { overTheirChange, type FixDialogProps } from './fixes';
import { inputFor, outlineOf } from './kinds';

interface AreaConflictProps extends FixDialogProps {
  /** Asks whether to discard the item, which may take later ones with it. */
  onDiscard: () => void;
}

/** An unsent outline, plan or name beside the one that someone else has saved. */
export function AreaConflictDialog(props: AreaConflictProps): ReactElement {
  const { item, onFix, onDiscard, onClose } = props;
  const t = useMessages(messages);
  const query = useQuery(getArea, { id: (item.input as { id: string }).id });

  function comparison(area: Area): ReactElement {
    const outline = outlineOf(item);
    if (outline) return <OutlineComparison area={area} outline={outline} />;
    const plan = inputFor(setAreaTargets, item);
    if (plan) return <PlanComparison area={area} points={plan.targetLocations} />;
    const name = inputFor(renameArea, item)?.name;
    return (
      <Facts
        facts={[
          [t('mine'), name],
          [t('theirs'), area.name],
        ]}
      />
    );
  }

  return (
    <Dialog title={t('compare')} onClose={onClose}>
      <Loaded query={query}>
        {({ soilArea }) => (
          <>
            {comparison(soilArea)}
            <DialogActions>
              <Button onClick={onDiscard}>{t('keepTheirs')}</Button>
              <Button onClick={() => onFix(overTheirChange(item, soilArea))}>
                {t('keepMine')}
              </Button>
            </DialogActions>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
