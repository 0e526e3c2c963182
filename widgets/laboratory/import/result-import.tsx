import { useMemo, useState, type ReactElement } from 'react';
import type { LabTest, Organism } from '../../../src/contract/laboratory/catalogue';
import {
  getImportDrafts,
  importResults,
  type ImportSetup,
  type OpenSample,
  type SheetMapping,
} from '../../../src/contract/laboratory/imports';
import { IMPORT_LIMITS, type LayoutChoice, type Mapping } from '../../../src/domain/imports';
import { readInWorker } from '../../../src/formats/in-worker';
import { fileWords } from '../../../src/i18n/files';
import { FilePicker } from '../../../src/parts/files/file-picker';
import { ImportActions } from '../../../src/parts/files/import-actions';
import { ProblemList } from '../../../src/parts/files/problem-list';
import { useFileReading } from '../../../src/parts/files/use-file-reading';
import { ColumnReview } from '../../../src/parts/column-review/column-review';
import { Loaded, useAction, useQuery, useSend } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { AssayFields } from './assay-fields';
import { valuationOf } from './valuations';
import { EntryList } from './entry-list';
import { measurementOf } from './measurements';
import { messages } from './messages';
import { Templates } from './templates';
import { usePlan } from './use-plan';

interface ResultImportProps {
  laboratoryId: string | undefined;
  open: OpenSample[];
  organisms: Organism[];
  tests: LabTest[];
  packages: ImportSetup['packages'];
  mappings: SheetMapping[];
  onClose: () => void;
}

/** A laboratory's samples have their own dates and places. */
const UNUSED = ['date', 'x', 'y'] as const;

function bySignature(mappings: SheetMapping[]): Record<string, Mapping> {
  const mappingOf = ({ columns }: SheetMapping): Mapping =>
    Object.fromEntries(columns.map(({ role, column }) => [role, column]));
  return Object.fromEntries(mappings.map((mapping) => [mapping.signature, mappingOf(mapping)]));
}

export function ResultImport({
  laboratoryId,
  onClose,
  ...sources
}: ResultImportProps): ReactElement {
  const t = useMessages(messages);
  const f = useMessages(fileWords);
  const [notify, send] = [useNotify(), useSend()];
  const [choice, setChoice] = useState<LayoutChoice>({});
  const remembered = useMemo(() => bySignature(sources.mappings), [sources.mappings]);
  const reading = useFileReading(
    (file, options, signal) => readInWorker('results', file, options, signal),
    {
      ...choice,
      without: UNUSED,
      remembered,
      catalogue: sources.tests.map(({ test, kind, method, unit }) => ({
        test,
        kind,
        method,
        unit,
      })),
    },
  );
  const { data: results } = reading;
  const plan = usePlan(results, sources);
  const { matched } = plan;
  const isTooMany = matched.length > IMPORT_LIMITS.savedSamples;
  const sampleIds = matched.filter(({ sample }) => sample.hasDraft).map(({ sample }) => sample._id);
  const joinsDrafts = results && sampleIds.length > 0 && !isTooMany;
  const held = useQuery(
    getImportDrafts,
    joinsDrafts ? { laboratoryId, stage: results.stage, sampleIds } : null,
  );

  const save = useAction(async () => {
    const columns = Object.entries(choice.mapping ?? {}).map(([role, column = '']) => ({
      role,
      column,
    }));
    const drafts =
      results?.stage === 'valuation'
        ? { valuations: matched.map(({ sample, result }) => valuationOf(sample._id, result)) }
        : {
            measurements: matched.map(({ sample, result, readings }) =>
              measurementOf(sample, result, readings),
            ),
          };
    const signature = results?.signature;
    const mapping = signature ? { signature, columns, assays: plan.chosenAssays } : undefined;
    const { saved } = await send(importResults, { laboratoryId, ...drafts, mapping });
    notify('good', t('saved', { count: saved }));
    onClose();
  });

  function choose(file: File): void {
    // A file that comes back corrected is read as before.
    if (file.name !== reading.file?.name) {
      setChoice({});
      plan.reset();
    }
    reading.choose(file);
  }

  return (
    <>
      <FilePicker reading={{ ...reading, choose }} hint={t('formats')} disabled={save.busy} />
      {!results && !reading.busy && <Templates {...sources} />}
      {results && <ProblemList problems={results.problems} title={t('problems')} />}
      {results?.remarks.map(({ about, count }) => (
        <Notice key={about} tone={about === 'amplified_controls' ? 'warning' : 'info'}>
          {f(`remark.${about}`, { count })}
        </Notice>
      ))}
      {results && (
        <ColumnReview
          {...{ results, choice }}
          tests={sources.tests}
          without={UNUSED}
          onChange={setChoice}
        />
      )}
      <AssayFields plan={plan} organisms={sources.organisms} />
      {plan.entries.length > 0 && <EntryList plan={plan} drafts={held.data?.drafts ?? []} />}
      {joinsDrafts && !held.data && <Loaded query={held}>{() => null}</Loaded>}
      {isTooMany && (
        <Notice tone="danger">{t('tooMany', { limit: IMPORT_LIMITS.savedSamples })}</Notice>
      )}
      <ImportActions
        label={matched.length > 0 ? t('saveCount', { count: matched.length }) : t('save')}
        action={save}
        disabled={
          matched.length === 0 ||
          reading.busy ||
          plan.hasClash ||
          isTooMany ||
          (joinsDrafts && !held.data) ||
          results?.questions.length !== 0 ||
          results?.problems.length !== 0
        }
        onClose={onClose}
      />
    </>
  );
}
