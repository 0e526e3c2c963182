import { useState, type ReactElement } from 'react';
import { takeBag, type Visit } from '../../../src/contract/sampling/visits';
import type { Fix } from '../../../src/device/position';
import { contains } from '../../../src/domain/geometry/boundary';
import { distance } from '../../../src/domain/geometry/point';
import { isPoorFix, POOR_ACCURACY_M } from '../../../src/domain/guidance';
import { newId } from '../../../src/domain/ids';
import { partLabel, type Part } from '../../../src/domain/parts/part';
import { useAction } from '../../../src/runtime';
import { ConfirmDialog } from '../../../src/ui/dialog';
import { useFormat, useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from './messages';
import type { Step } from './use-visit-steps';
import type { WalkState } from './use-walk';

interface Scene {
  areaId: string;
  visit: Visit;
  walk: WalkState;
  fix: Fix | null;
  step: Step;
}

interface Bagging {
  /** Binds a kit to the next part and depth. */
  bind: (code: string) => void;
  busy: boolean;
  /** To render. It asks when the phone is not at that part. */
  dialog: ReactElement | null;
}

interface Scan {
  folio: string;
  slot: NonNullable<WalkState['next']>;
  /** Only where it is good, and at the part. */
  fix?: Fix;
}

const READING_MS = 6000;

function isAt(part: Part, fix: Fix): boolean {
  const isInside = part.geometry !== null && contains({ ...part, polygon: [] }, fix);
  return isInside || distance(part.location, fix) <= POOR_ACCURACY_M;
}

export function useBagging({ areaId, visit, walk, fix, step }: Scene): Bagging {
  const t = useMessages(messages);
  const format = useFormat();
  const notify = useNotify();
  const [asked, ask] = useState<Scan | null>(null);

  const take = useAction(async ({ folio, slot: { part, depth }, fix: here }: Scan) => {
    ask(null);
    await step(takeBag, {
      ...visit.order,
      ...{ areaId, part, depth, folio },
      _id: newId(),
      visitId: visit._id,
      location: here && { lat: here.lat, lng: here.lng },
      accuracy: here?.accuracy,
      endDate: new Date().toISOString(),
    });
    walk.goTo(part);
  });

  function bind(folio: string): void {
    const { next: slot } = walk;
    const earlier = visit.bags.find(({ code }) => code === folio);
    if (earlier) {
      const depth = format.depth(earlier.depth);
      return notify('warning', t('scannedTwice', { part: earlier.part, depth }), READING_MS);
    }
    if (!slot) return;
    if (!fix || isPoorFix(fix.accuracy)) take.run({ folio, slot });
    else if (isAt(slot.place, fix)) take.run({ folio, slot, fix });
    else ask({ folio, slot });
  }

  const part = asked ? partLabel(asked.slot.place) : '';
  const dialog = asked && (
    <ConfirmDialog
      title={t('elsewhereTitle', { part })}
      confirmLabel={t('elsewhereYes', { part })}
      onConfirm={() => take.run(asked)}
      onClose={() => ask(null)}
    >
      {t('elsewhere')}
    </ConfirmDialog>
  );
  return { bind, busy: take.busy, dialog };
}
