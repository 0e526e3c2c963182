import { Suspense, useState, type ReactElement } from 'react';
import { getBatch, type Batch, type BatchRow } from '../../../src/contract/laboratory/batches';
import { getRun } from '../../../src/contract/laboratory/runs';
import { common } from '../../../src/i18n/common';
import { resultWords } from '../../../src/i18n/results';
import { useTestLabel } from '../../../src/parts/results/use-test-label';
import { Link, Loaded, useAccess, useNavigation, useQuery } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/feedback';
import { DateField, optionsOf, SelectField } from '../../../src/ui/fields';
import { ListChecks } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { ActionBar, Page } from '../../../src/ui/layout';
import { Empty } from '../../../src/ui/states';
import { Holds } from '../holds';
import { InLaboratory } from '../in-laboratory';
import { canPublish, isClean } from './edits';
import { Grid } from './grid';
import { messages } from './messages';
import { OutcomeNotice, type Outcome } from './outcome';
import { PublishDialog } from './publish-dialog';
import { useEdits, type Editing } from './use-edits';
import { useShownBatch } from './use-shown-batch';

export interface BatchScope {
  runId?: string;
  folio?: string;
  day?: string;
}

function Filters({
  scope: { folio, day },
  batch,
}: {
  scope: BatchScope;
  batch: Batch;
}): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const { go } = useNavigation();
  const folios = [...new Set([folio ?? [], batch.rows.map((row) => row.folio)].flat())].sort();
  const show = (changes: BatchScope): void =>
    go({ to: 'batch', folio, day, ...changes }, { replace: true });
  return (
    <div className="columns pair batch-filters">
      <SelectField
        label={r('column.folio')}
        placeholder={t('allFolios')}
        options={optionsOf(folios, String)}
        value={folio ?? ''}
        onChange={(chosen) => show({ folio: chosen })}
      />
      <DateField
        label={t('receivedOn')}
        value={day ?? ''}
        onChange={(chosen) => show({ day: chosen })}
      />
    </div>
  );
}

function EditNotices({ editing, batch }: { editing: Editing; batch: Batch }): ReactElement {
  const [t, c] = [useMessages(messages), useMessages(common)];
  const [format, label] = [useFormat(), useTestLabel()];
  const [first] = editing.faulty;
  const { reason = 'wrong_type', min = 0, max = 0 } = first?.fault ?? {};
  const name = batch.rows.find(({ sampleId }) => sampleId === first?.sampleId)?.name;
  return (
    <>
      {editing.isConflicted && <Notice tone="warning">{t('conflict')}</Notice>}
      {first && (
        <Notice tone="danger">
          {name}, {label(first.test)}:{' '}
          {c(`fault.${reason}`, { min: format.number(min), max: format.number(max) })}
          {editing.faulty.length > 1 &&
            ` (${t('moreFaults', { count: editing.faulty.length - 1 })})`}
        </Notice>
      )}
    </>
  );
}

function LeftOutNotice({ cells }: { cells: Editing['leftOut'] }): ReactElement | null {
  const t = useMessages(messages);
  if (cells.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>{t('leftOut')}</p>
      <p>{cells.map(({ place, text }) => `${place}: ${text || '—'}`).join(' · ')}</p>
    </Notice>
  );
}

function Review({ batch, subject }: { batch: Batch; subject: string }): ReactElement {
  const { more } = batch;
  const t = useMessages(messages);
  const mayPublish = useAccess().can('manageLab');
  const { rows, columns } = useShownBatch(batch);
  const editing = useEdits(rows, columns, subject);
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  // As they were when the button was pressed, so that nobody publishes what they have not seen.
  const [asked, setAsked] = useState<BatchRow[] | null>(null);
  // A batch that was stopped ends later, when the next one may be open.
  const closeDialog = (): void => setAsked((open) => (open === asked ? null : open));
  const chosen = rows.filter((row) => canPublish(row) && (ticks.get(row.sampleId) ?? isClean(row)));
  const held = rows.flatMap(({ sampleId, name, holds }) =>
    holds.map(({ hold }) => ({ ...hold, sampleId, name })),
  );

  return (
    <>
      {outcome && <OutcomeNotice outcome={outcome} />}
      <LeftOutNotice cells={editing.leftOut} />
      <Holds readings={held.filter(({ decision }) => decision !== 'accepted')} />
      {more > 0 && <Notice>{t('more', { count: more })}</Notice>}
      {rows.length === 0 ? (
        <Empty icon={ListChecks} title={t('empty')} text={t('emptyText')} />
      ) : (
        <>
          <Grid
            {...{ rows, columns }}
            edits={editing.edits}
            selected={mayPublish ? new Set(chosen.map(({ sampleId }) => sampleId)) : undefined}
            onSelect={(ids, isOn) =>
              setTicks(new Map([...ticks, ...ids.map((id) => [id, isOn] as const)]))
            }
            onType={editing.type}
            onSave={editing.save}
          />
          <p className="muted small">{t('hint')}</p>
          <EditNotices {...{ editing, batch }} />
        </>
      )}
      <ActionBar>
        {editing.count > 0 && (
          <>
            <Button onClick={editing.discard}>{t('discard')}</Button>
            <Button
              variant="primary"
              busy={editing.isSaving}
              disabled={editing.faulty.length > 0}
              onClick={editing.save}
            >
              {t('save', { count: editing.count })}
            </Button>
          </>
        )}
        {editing.count === 0 && mayPublish && (
          <Button variant="primary" disabled={chosen.length === 0} onClick={() => setAsked(chosen)}>
            {t('publish', { count: chosen.length })}
          </Button>
        )}
      </ActionBar>
      <Suspense>
        {asked && <PublishDialog rows={asked} onDone={setOutcome} onClose={closeDialog} />}
      </Suspense>
    </>
  );
}

function Scoped({
  scope,
  laboratoryId,
}: {
  scope: BatchScope;
  laboratoryId: string;
}): ReactElement {
  const subject = [laboratoryId, scope.runId, scope.folio, scope.day].join('.');
  return (
    <Loaded query={useQuery(getBatch, { ...scope, laboratoryId })}>
      {(batch) => (
        <>
          {!scope.runId && <Filters {...{ scope, batch }} />}
          <Review key={subject} subject={subject} batch={batch} />
        </>
      )}
    </Loaded>
  );
}

function OfRun({ runId }: { runId: string }): ReactElement {
  return (
    <Loaded query={useQuery(getRun, { runId })}>
      {({ run }) => (
        <>
          <h2>
            <Link intent={{ to: 'run', runId }}>{run.name}</Link>
          </h2>
          <Scoped scope={{ runId }} laboratoryId={run.laboratoryId} />
        </>
      )}
    </Loaded>
  );
}

/** The unpublished measurements of a run, a folio, a day or the whole laboratory, in one grid. */
export function BatchReview(scope: BatchScope): ReactElement {
  return (
    <Page>
      {scope.runId ? (
        <OfRun runId={scope.runId} />
      ) : (
        <InLaboratory>{({ laboratoryId }) => <Scoped {...{ scope, laboratoryId }} />}</InLaboratory>
      )}
    </Page>
  );
}
