import { useMemo, useState, type ReactElement } from 'react';
import { AREA_BATCH, importAreas } from '../../../src/contract/farms/imports';
import type { FoundFeature } from '../../../src/formats/boundaries/read';
import { common } from '../../../src/i18n/common';
import { FilePicker } from '../../../src/parts/files/file-picker';
import { GridField } from '../../../src/parts/files/grid-field';
import { ImportActions } from '../../../src/parts/files/import-actions';
import { useBatches } from '../../../src/parts/files/use-batches';
import { useFileReading } from '../../../src/parts/files/use-file-reading';
import { useKeptChoices } from '../../../src/parts/files/use-kept-choices';
import { useAction, useRuntime } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog, DialogActions } from '../../../src/ui/dialog';
import { Notice } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import { Preview } from './preview';
import { NO_CHOICES, select, type Choices } from './selection';
import { SkippedList, type Skipped } from './skipped-list';

interface ImportDialogProps {
  clientId: string;
  onClose: (hasAdded: boolean) => void;
}

interface Outcome {
  added: number;
  skipped: Skipped[];
}

function Summary({ added, skipped, onClose }: Outcome & { onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  return (
    <>
      <Notice tone={added > 0 ? 'good' : 'info'}>{t('imported', { count: added })}</Notice>
      <SkippedList skipped={skipped} />
      <DialogActions>
        <Button variant="primary" autoFocus onClick={onClose}>
          {added > 0 ? t('showMap') : c('close')}
        </Button>
      </DialogActions>
    </>
  );
}

export function ImportDialog({ clientId, onClose }: ImportDialogProps): ReactElement {
  const t = useMessages(messages);
  const { emit } = useRuntime();
  const batches = useBatches();
  const [choices, setChoices] = useState(NO_CHOICES);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [hasAdded, setHasAdded] = useState(false);
  const reading = useFileReading('boundaries', { crs: choices.crs });
  useKeptChoices({
    keptAs: ['area-import', clientId],
    file: outcome ? null : reading.file,
    blank: NO_CHOICES,
    choices,
    restore: setChoices,
  });
  const { data: found } = reading;
  const selection = useMemo(() => found && select(found, choices), [found, choices]);
  const nameOf = (feature: FoundFeature): string =>
    selection?.nameOf(feature) ?? t('unnamed', { number: feature.index + 1 });
  const change = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });
  const close = (): void => onClose(hasAdded);

  const save = useAction(async () => {
    if (!selection) return;
    const result: Outcome = { added: 0, skipped: [...selection.skipped] };
    const items = selection.areas.map((area) => ({
      index: area.index,
      name: nameOf(area),
      ...(area.geometry ? { geometry: area.geometry } : { location: area.location }),
    }));
    await batches.send(importAreas, {
      items,
      size: AREA_BATCH,
      inputOf: (areas) => ({ client: clientId, areas }),
      onReply({ added, addedIds, skipped }, batch) {
        for (const id of addedIds) emit({ type: 'saved', kind: 'area', id });
        if (added > 0) setHasAdded(true);
        result.added += added;
        for (const { index, reason } of skipped) {
          const area = batch[index];
          if (area) result.skipped.push({ index: area.index, name: area.name, reason });
        }
      },
    });
    setOutcome({ ...result, skipped: result.skipped.sort((a, b) => a.index - b.index) });
  });

  const asksForGrid = choices.crs !== undefined || reading.needsGrid;
  const count = selection?.areas.length ?? 0;

  return (
    <Dialog title={t('title')} wide onClose={save.busy ? undefined : close}>
      {outcome ? (
        <Summary {...outcome} onClose={close} />
      ) : (
        <>
          <FilePicker
            reading={reading}
            onChoose={() => setChoices(NO_CHOICES)}
            hint={t('formats')}
            disabled={save.busy}
          />
          {asksForGrid && (
            <GridField
              value={choices.crs ?? ''}
              disabled={save.busy}
              onChange={(crs) => change({ crs })}
            />
          )}
          {found && selection && (
            <Preview
              {...{ found, selection, choices, nameOf }}
              disabled={save.busy}
              onChange={change}
            />
          )}
          <ImportActions
            label={count > 0 ? t('importCount', { count }) : t('import')}
            action={save}
            disabled={count === 0 || reading.busy}
            progress={batches.progress}
            onClose={close}
          />
        </>
      )}
    </Dialog>
  );
}
