import type { ReactElement } from 'react';
import type { LogEntry } from '../../src/contract/farms/logbook';
import { describeApplied } from '../../src/i18n/applied';
import { Button } from '../../src/ui/button';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';
import type { EntryForm } from './use-entry-form';

/** After a conflict: the entry as someone else has saved it, above the user's own text. */
export function TheirVersion({ entry, form }: { entry: LogEntry; form: EntryForm }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const theirs = entry.description;
  const mine = form.values.description;
  const about = [
    t(`subject.${entry.subject}`),
    format.day(entry.date),
    entry.areaName,
    describeApplied(format, entry.applied),
  ];
  return (
    <Section title={t('theirVersion')}>
      <p className="muted small">{about.filter(Boolean).join(' · ')}</p>
      <p className="prose">{theirs}</p>
      {mine !== theirs && (
        <div className="row wrap">
          <Button onClick={() => form.set({ description: theirs })}>{t('useTheirs')}</Button>
          {!mine.includes(theirs) && (
            <Button onClick={() => form.set({ description: `${theirs}\n\n${mine}` })}>
              {t('keepBoth')}
            </Button>
          )}
        </div>
      )}
    </Section>
  );
}
