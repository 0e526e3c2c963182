import { useMemo, useState, type ReactElement } from 'react';
import type { SheetMapping } from '../../../src/contract/laboratory/imports';
import type { LayoutChoice, Mapping } from '../../../src/domain/imports';
import type { Remark } from '../../../src/formats/results/model';
import { ColumnReview } from '../../../src/parts/column-review/column-review';
import { FilePicker } from '../../../src/parts/files/file-picker';
import { ProblemList } from '../../../src/parts/files/problem-list';
import { RemarkList } from '../../../src/parts/files/remark-list';
import { useFileReading } from '../../../src/parts/files/use-file-reading';
import { useKeptChoices } from '../../../src/parts/files/use-kept-choices';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import { RunImport } from './run-import';
import { SheetImport } from './sheet-import';
import type { Sources } from './sources';
import { Templates } from './templates';

interface ResultImportProps {
  sources: Sources;
  layoutId?: string;
  onClose: () => void;
}

/** A laboratory's samples have their own dates and places. */
const UNUSED = ['date', 'year', 'x', 'y'] as const;

/** A run says more of its controls and unnamed wells than the reader can. */
const SAID_BY_RUN: Remark['about'][] = ['amplified_controls', 'named_controls', 'unnamed_wells'];

function bySignature(mappings: SheetMapping[]): Record<string, Mapping> {
  const mappingOf = ({ columns }: SheetMapping): Mapping =>
    Object.fromEntries(columns.map(({ role, column }) => [role, column]));
  return Object.fromEntries(mappings.map((mapping) => [mapping.signature, mappingOf(mapping)]));
}

/** Reads a file of results. An instrument's becomes a run, and any other goes straight to drafts. */
export function ResultImport({ sources, layoutId, onClose }: ResultImportProps): ReactElement {
  const t = useMessages(messages);
  const [choice, setChoice] = useState<LayoutChoice>({});
  const remembered = useMemo(() => bySignature(sources.mappings), [sources.mappings]);
  const reading = useFileReading('results', {
    ...choice,
    without: UNUSED,
    remembered,
    isOneEach: true,
    mayHaveLayout: sources.runs.layouts.length > 0,
    catalogue: sources.tests.map(({ test, kind, method, unit }) => ({
      test,
      kind,
      method,
      unit,
    })),
  });
  const { data: results, file } = reading;
  useKeptChoices<LayoutChoice>({
    keptAs: ['result-columns', sources.laboratoryId],
    ...{ file, blank: {}, choices: choice },
    restore: setChoice,
  });
  const isUnsettled =
    reading.busy || results?.questions.length !== 0 || results.problems.length !== 0;
  const shared = { sources, choice, isUnsettled, onClose };
  const remarks = results?.remarks.filter(
    ({ about }) => !(results.wells && SAID_BY_RUN.includes(about)),
  );

  function onChoose(chosen: File): void {
    // A file that comes back corrected is read as before.
    if (chosen.name !== file?.name) setChoice({});
  }

  return (
    <>
      <FilePicker reading={reading} onChoose={onChoose} hint={t('formats')} />
      {!results && !reading.busy && !layoutId && <Templates {...sources} />}
      {results && <ProblemList problems={results.problems} title={t('problems')} />}
      {remarks && <RemarkList remarks={remarks} />}
      {results && (
        <ColumnReview
          {...{ results, choice }}
          tests={sources.tests}
          without={UNUSED}
          onChange={setChoice}
        />
      )}
      {file && results?.wells ? (
        <RunImport {...shared} {...{ results, file, layoutId }} wells={results.wells} />
      ) : (
        <SheetImport key={file?.name} {...shared} {...{ results, file }} />
      )}
    </>
  );
}
