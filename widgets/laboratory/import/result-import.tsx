import { useMemo, useState, type ReactElement } from 'react';
import type { Organism } from '../../../src/contract/laboratory/catalogue';
import {
  importResults,
  type OpenSample,
  type SheetMapping,
} from '../../../src/contract/laboratory/imports';
import { IMPORT_LIMITS, type LayoutChoice, type Mapping } from '../../../src/domain/imports';
import { readInWorker } from '../../../src/formats/in-worker';
import {
  MEASUREMENT_ROLES,
  VALUATION_ROLES,
  WELL_ROLES,
  type Results,
  type ResultRole,
} from '../../../src/formats/results/model';
import { fileWords } from '../../../src/i18n/files';
import { FilePicker } from '../../../src/parts/files/file-picker';
import { ImportActions } from '../../../src/parts/files/import-actions';
import { MappingFields } from '../../../src/parts/files/mapping-fields';
import { ProblemList } from '../../../src/parts/files/problem-list';
import { useFileReading } from '../../../src/parts/files/use-file-reading';
import { useAction, useSend } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { AssayFields } from './assay-fields';
import { measurementOf, valuationOf } from './drafts';
import { EntryList } from './entry-list';
import { messages } from './messages';
import { Templates } from './templates';
import { usePlan } from './use-plan';

interface ResultImportProps {
  laboratoryId: string | undefined;
  open: OpenSample[];
  organisms: Organism[];
  mappings: SheetMapping[];
  onClose: () => void;
}

function rolesIn({ stage, layout }: Results): Record<'roles' | 'main', readonly ResultRole[]> {
  if (stage === 'valuation') return { roles: VALUATION_ROLES, main: VALUATION_ROLES };
  if (!layout?.mapping.cq)
    return { roles: MEASUREMENT_ROLES, main: ['sample', 'ph', 'organicMaterial'] };
  return {
    roles: [...MEASUREMENT_ROLES, ...WELL_ROLES],
    main: ['sample', 'target', 'concentration'],
  };
}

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
    { ...choice, remembered },
  );
  const { data: results } = reading;
  const plan = usePlan(results, sources);
  const { matched } = plan;
  const isTooMany = matched.length > IMPORT_LIMITS.savedSamples;

  const save = useAction(async () => {
    const columns = Object.entries(choice.mapping ?? {}).map(([role, column = '']) => ({
      role,
      column,
    }));
    const drafts =
      results?.stage === 'valuation'
        ? { valuations: matched.map(({ sample, result }) => valuationOf(sample._id, result)) }
        : {
            measurements: matched.map(({ sample, result, findings }) =>
              measurementOf(sample._id, result, findings),
            ),
          };
    const signature = results?.layout?.signature;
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
      {results?.layout && (
        <MappingFields
          layout={results.layout}
          {...rolesIn(results)}
          labelOf={(role) => t(`role.${role}`)}
          hint={t(results.layout.mapping.well ? 'wellsHint' : 'columnsHint')}
          choice={choice}
          onChange={setChoice}
        />
      )}
      <AssayFields plan={plan} organisms={sources.organisms} />
      {plan.entries.length > 0 && <EntryList plan={plan} />}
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
          results?.problems.length !== 0
        }
        onClose={onClose}
      />
    </>
  );
}
