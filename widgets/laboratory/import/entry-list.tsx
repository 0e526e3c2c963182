import { useMemo, type ReactElement } from 'react';
import { formatKitCode } from '../../../src/domain/kits';
import { fileWords } from '../../../src/i18n/files';
import { ShortList } from '../../../src/parts/files/short-list';
import { ComboField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { EntryValues } from './entry-values';
import { messages } from './messages';
import type { Entry, Plan } from './use-plan';

export function EntryList({ plan }: { plan: Plan }): ReactElement {
  const t = useMessages(messages);
  const f = useMessages(fileWords);
  const { entries, matched, candidates } = plan;
  const options = useMemo(
    () =>
      candidates.map(({ _id, name, client, kit, folio }) => ({
        value: _id,
        label: [name, formatKitCode(kit), client].filter(Boolean).join(' · '),
        keywords: `${kit} ${folio}`,
      })),
    [candidates],
  );
  const withValues = entries.filter(({ hasValues }) => hasValues);
  const isShared = (entry: Entry): boolean =>
    matched.some((other) => other !== entry && other.sample === entry.sample);
  const hintFor = ({ sample, result }: Entry): string | undefined => {
    if (sample) return sample.hasDraft ? t('joinsDraft') : undefined;
    return t(result.kit ? 'kitNotOpen' : 'unmatched');
  };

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
              <strong>{entry.result.id}</strong>
              {entry.result.line && (
                <span className="muted small"> {f('row', { line: entry.result.line })}</span>
              )}
              <EntryValues entry={entry} />
            </div>
            <ComboField
              hideLabel
              label={t('sampleFor', { id: entry.result.id })}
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
