import type { ReactElement } from 'react';
import { getImportDrafts } from '../../../src/contract/laboratory/imports';
import { IMPORT_LIMITS } from '../../../src/domain/imports';
import type { Results } from '../../../src/formats/results/model';
import { ImportActions } from '../../../src/parts/files/import-actions';
import { Loaded, useQuery } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { AssayFields } from './assay-fields';
import { EntryList } from './entry-list';
import { messages } from './messages';
import { mappingToRemember, type ImportProps } from './sources';
import { usePlan } from './use-plan';
import { useSaveDrafts } from './use-save-drafts';

/** Matches a sheet's rows to samples, and saves them as drafts. It has no results until a file is read. */
export function SheetImport(
  props: Omit<ImportProps, 'results'> & { results?: Results; file: File | null },
): ReactElement {
  const { results, file, sources, choice, isUnsettled, onClose } = props;
  const { laboratoryId } = sources;
  const t = useMessages(messages);
  const plan = usePlan(results, file, sources);
  const { matched } = plan;
  const isTooMany = matched.length > IMPORT_LIMITS.savedSamples;
  const sampleIds = matched.filter(({ sample }) => sample.hasDraft).map(({ sample }) => sample._id);
  const joinsDrafts = results && sampleIds.length > 0 && !isTooMany;
  const held = useQuery(
    getImportDrafts,
    joinsDrafts ? { laboratoryId, stage: results.stage, sampleIds } : null,
  );

  const mapping = results && mappingToRemember({ results, choice }, plan.chosenAssays);
  const { save, progress } = useSaveDrafts(
    { laboratoryId, stage: results?.stage, matched, mapping },
    onClose,
  );

  return (
    <>
      <AssayFields plan={plan} organisms={sources.organisms} />
      {plan.entries.length > 0 && <EntryList plan={plan} drafts={held.data?.drafts ?? []} />}
      {joinsDrafts && !held.data && <Loaded query={held}>{() => null}</Loaded>}
      {isTooMany && (
        <Notice tone="danger">{t('tooMany', { limit: IMPORT_LIMITS.savedSamples })}</Notice>
      )}
      <ImportActions
        label={matched.length > 0 ? t('saveCount', { count: matched.length }) : t('save')}
        action={save}
        progress={progress}
        disabled={
          matched.length === 0 ||
          isUnsettled ||
          plan.hasClash ||
          isTooMany ||
          Boolean(joinsDrafts && !held.data)
        }
        onClose={onClose}
      />
    </>
  );
}
