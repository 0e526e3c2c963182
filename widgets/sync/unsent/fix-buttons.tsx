import { useState, type ReactElement } from 'react';
import type { Fix, Outbox, Unsent } from '../../../src/client/persistence';
import { saveCropCycle } from '../../../src/contract/farms/crop-cycles';
import { createLogEntry, updateLogEntry } from '../../../src/contract/farms/logbook';
import { PACKAGE_FIELD } from '../../../src/contract/sampling/sampling';
import type { takeBag } from '../../../src/contract/sampling/visits';
import { AreaPicker } from '../../../src/parts/areas/area-picker';
import { useAccess, useAction } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { AreaConflictDialog } from './area-conflict-dialog';
import { CycleConflictDialog } from './cycle-conflict-dialog';
import { KitDialog } from './kit-dialog';
import { PackageDialog } from './package-dialog';
import { baggedIn, inputFor, isFinishedByAnother, kindOf } from './kinds';
import { asNewEntry, changed, mover, withAreaRestored } from './fixes';
import { useAreaLoss } from './use-area-loss';

type Question = 'kit' | 'area' | 'cycleConflict' | 'areaConflict' | 'package';
type Offer = [label: string, choice: Question | (() => Fix)];

interface FixButtonsProps {
  item: Unsent;
  outbox: Outbox;
  onDiscard: () => void;
}

/** The ways to put a refused item right, the likeliest first. */
export function FixButtons({ item, outbox, onDiscard }: FixButtonsProps): ReactElement {
  const t = useMessages(messages);
  const [question, ask] = useState<Question | null>(null);
  const close = (): void => ask(null);
  const { area, refusal, seq } = item;
  const { reason, photoId } = refusal ?? {};
  const isGone = reason === 'not_found';
  const isAreaLost = useAreaLoss(item);
  const move = mover(item);
  const finish = baggedIn(item);
  const hasPackage = finish?.[PACKAGE_FIELD] !== undefined;
  const edit = inputFor(updateLogEntry, item);
  const kind = kindOf(item);
  // A plan is also refused for a point that someone else's outline has left outside.
  const isAreaConflict =
    (reason === 'edit_conflict' && ['outline', 'plan', 'name'].includes(kind)) ||
    (reason === 'invalid_input' && kind === 'plan');

  const fix = useAction(async (change: Fix) => {
    close();
    await outbox.fix(seq, change);
  });

  /** The earliest of an area's refused items restores it as it was, and the rest follow in order. */
  const restore = useAction(async () => {
    const [first, ...rest] = (outbox.state().items ?? []).filter(
      (other) => other.area?._id === area?._id && other.refusal?.reason === 'not_found',
    );
    if (first?.area) await outbox.fix(first.seq, withAreaRestored(first, first.area));
    for (const other of rest) await outbox.fix(other.seq, changed(other));
  });

  const offers: (Offer | false | undefined)[] = [
    Boolean(photoId) && [t('withoutPhoto'), () => ({ ...changed(item), withoutPhoto: photoId })],
    (reason === 'kit_used' || reason === 'kit_invalid') && [t('changeKit'), 'kit'],
    reason === 'part_taken' && [
      t('asSecondBag'),
      () => changed<typeof takeBag>(item, { isSecond: true }),
    ],
    (reason === 'no_laboratory' || (isGone && hasPackage)) &&
      finish && [t('choosePackage'), 'package'],
    reason === 'edit_conflict' && inputFor(saveCropCycle, item) && [t('compare'), 'cycleConflict'],
    isAreaConflict && [t('compare'), 'areaConflict'],
    // An edit must leave a photo, which a new entry need not have.
    (isGone || reason === 'edit_conflict' || reason === 'invalid_input') &&
      edit && [t('asNewEntry'), () => asNewEntry(item, isGone)],
    reason === 'edit_conflict' &&
      edit && [
        t('replaceTheirs'),
        () => changed<typeof updateLogEntry>(item, { revision: undefined }),
      ],
    (isAreaLost || reason === 'crop_cycle_needed') &&
      area !== null &&
      move !== null && [t('moveArea'), 'area'],
    isAreaLost &&
      (edit ?? inputFor(createLogEntry, item)) && [
        t('withoutArea'),
        () => changed<typeof updateLogEntry>(item, { soilArea: undefined, withoutArea: true }),
      ],
    [t(isFinishedByAnother(item) ? 'asNewSample' : 'sendAgain'), () => changed(item)],
  ];
  const mayRestore = useAccess().can('fieldWork') && isAreaLost;

  return (
    <div className="unsent-actions row wrap">
      {mayRestore && (
        <Button variant="primary" busy={restore.busy} onClick={restore.run}>
          {t('restoreArea')}
        </Button>
      )}
      {offers
        .filter((offer) => Array.isArray(offer))
        .map(([label, choice], index) => (
          <Button
            key={label}
            variant={index === 0 && !mayRestore ? 'primary' : 'plain'}
            disabled={fix.busy}
            onClick={() => (typeof choice === 'string' ? ask(choice) : fix.run(choice()))}
          >
            {label}
          </Button>
        ))}
      {question === 'kit' && <KitDialog item={item} onFix={fix.run} onClose={close} />}
      {question === 'package' && <PackageDialog item={item} onFix={fix.run} onClose={close} />}
      {question === 'cycleConflict' && (
        <CycleConflictDialog item={item} onFix={fix.run} onClose={close} />
      )}
      {question === 'areaConflict' && (
        <AreaConflictDialog item={item} onFix={fix.run} onDiscard={onDiscard} onClose={close} />
      )}
      {question === 'area' && area && move && (
        <AreaPicker
          clientId={area.client}
          onPick={({ _id }) => fix.run(move(_id))}
          onClose={close}
        />
      )}
    </div>
  );
}
