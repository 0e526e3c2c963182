import type { ReactElement } from 'react';
import type { Bag, Visit } from '../../../src/contract/sampling/visits';
import { formatKitCode } from '../../../src/domain/kits';
import { partLabel, type Part } from '../../../src/domain/parts/part';
import { Button } from '../../../src/ui/button';
import { Dialog } from '../../../src/ui/dialog';
import { Undo2 } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import { standingSkips } from './standing-skips';

interface PartDialogProps {
  part: Part;
  visit: Visit;
  /** It still needs a bag, and is not the next one. */
  isOpen: boolean;
  onGo: (part: number) => void;
  onUndo: (bag: Bag) => void;
  onRestore: (part: number) => void;
  onClose: () => void;
}

/** What has been done at a part that was tapped on the map, and what can be. */
export function PartDialog(props: PartDialogProps): ReactElement {
  const { part, visit, isOpen, onGo, onUndo, onRestore, onClose } = props;
  const t = useMessages(messages);
  const format = useFormat();
  const { number } = part;
  const bags = visit.bags.filter((bag) => bag.part === number);
  const skip = standingSkips(visit).find((one) => one.part === number);
  const closing = (action: () => void) => (): void => {
    onClose();
    action();
  };
  return (
    <Dialog title={partLabel(part)} onClose={onClose}>
      {bags.length === 0 && !skip && <p>{t('bags', { count: 0 })}</p>}
      {bags.map((bag) => (
        <div key={bag._id} className="row apart">
          <p className="figures">
            {format.depth(bag.depth)} · {formatKitCode(bag.code)}
          </p>
          {bag.status === 'VALIDATED' && (
            <Button variant="quiet" icon={Undo2} onClick={closing(() => onUndo(bag))}>
              {t('undoThis')}
            </Button>
          )}
        </div>
      ))}
      {skip && (
        <p className="prose">{t('skippedBecause', { part: number, reason: skip.reason })}</p>
      )}
      {(skip ?? isOpen) && (
        <Button variant="primary" onClick={closing(() => (skip ? onRestore : onGo)(number))}>
          {t('takeNext')}
        </Button>
      )}
    </Dialog>
  );
}
