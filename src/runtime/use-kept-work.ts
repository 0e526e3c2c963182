import { useEffect, useLayoutEffect } from 'react';
import { ref } from 'valtio';
import { useLatest } from '../ui/use-latest';
import { useRuntime } from './context';
import type { FormDraftKind } from './draft-kind';
import { useDraft } from './use-draft';
import { draftedValues } from './use-form-draft';

/**
 * A phone ends a page in the background without asking, so
 * `work` is kept as a draft until the screen closes. It is plain JSON, or null while all is saved.
 * `restore` is given what a page that was ended had kept.
 */
export function useKeptWork<Work extends object>(
  kind: FormDraftKind<Work>,
  subject: string,
  work: Work | null,
  restore: (work: Work) => void,
): void {
  // The store is one user's, but a sampler may work for several distributors.
  const tenant = useRuntime().account?.distributionOrganizationId ?? '';
  const draft = useDraft(kind, `${tenant}.${subject}`);
  const json = JSON.stringify(work);

  const takeUp = useLatest((kept: Work | null) => kept && !work && restore(kept));
  useLayoutEffect(() => void (draft && takeUp(draftedValues(draft))), [draft, takeUp]);

  useLayoutEffect(() => {
    const values = JSON.parse(json) as Work | null;
    if (draft) draft.state.values = values && ref(values);
  }, [draft, json]);

  // The screen has been saved or given up. A page that is ended never gets here.
  useEffect(() => () => void (draft?.state.values && draft.discard()), [draft]);
}
