import type { ReactElement } from 'react';
import type { ImportDraft } from '../../../src/contract/laboratory/imports';
import { fileWords } from '../../../src/i18n/files';
import { ShortList } from '../../../src/parts/files/short-list';
import { usePhrases } from '../../../src/parts/results/use-phrases';
import { ComboField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { useSampleOptions } from '../use-sample-options';
import { EntryValues, ReplacedValues } from './entry-values';
import { isOfOtherClient } from './matching';
import { messages } from './messages';
import type { Entry, Plan } from './use-plan';

export function EntryList({ plan, drafts }: { plan: Plan; drafts: ImportDraft[] }): ReactElement {
  const t = useMessages(messages);
  const f = useMessages(fileWords);
  const phrases = usePhrases();
  const { entries, matched, candidates } = plan;
  const options = useSampleOptions(candidates);
  const withValues = entries.filter(({ hasValues }) => hasValues);
  const isShared = (entry: Entry): boolean =>
    matched.some((other) => other !== entry && other.sample === entry.sample);
  const hintFor = ({ sample, result, miss }: Entry): string | undefined => {
    if (!sample) return t(miss ?? 'unmatched', { client: result.client });
    if (isOfOtherClient(result, sample)) return t('chosenOtherClient', { client: result.client });
    return sample.hasDraft ? t('joinsDraft') : undefined;
  };
  const nameOf = ({ result: { id, depth } }: Entry): string =>
    depth ? `${id}, ${phrases.depth(depth)}` : id;

  return (
    <section className="stack tight">
      <h3>{t('matched', { matched: matched.length, total: withValues.length })}</h3>
      {withValues.length < entries.length && (
        <p className="muted small">
          {t('withoutValues', { count: entries.length - withValues.length })}
        </p>
      )}
      <ShortList items={withValues} length={24} className="divided">
        {(entry) => (
          <li key={entry.key} className="columns">
            <div>
              <strong>{nameOf(entry)}</strong>
              {entry.result.line && (
                <span className="muted small"> {f('row', { line: entry.result.line })}</span>
              )}
              <EntryValues entry={entry} />
              <ReplacedValues
                entry={entry}
                draft={drafts.find(({ sampleId }) => sampleId === entry.sample?._id)}
              />
            </div>
            <ComboField
              hideLabel
              label={t('sampleFor', { id: nameOf(entry) })}
              placeholder={t('chooseSample')}
              options={options}
              value={entry.sample?._id ?? ''}
              hint={hintFor(entry)}
              error={isShared(entry) ? t('sharedSample') : undefined}
              onChange={(sampleId) => plan.chooseSample(entry.key, sampleId)}
            />
          </li>
        )}
      </ShortList>
    </section>
  );
}
