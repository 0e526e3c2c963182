import type { ReactElement } from 'react';
import type { LogEntry } from '../../src/contract/farms/logbook';
import type { LogEdit } from '../../src/domain/logbook';
import { describeApplied } from '../../src/i18n/applied';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

function Edit({ edit: { by, at, before } }: { edit: LogEdit }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const line = t('editedBy', { name: by, time: format.dateTime(at) });
  if (!before) return <p className="muted small">{line}</p>;
  const facts = [
    t(`subject.${before.subject}`),
    format.day(before.date),
    before.areaName ?? t('wholeFarm'),
    describeApplied(format, before.applied),
    t('photos', { count: before.photoCount }),
  ].filter(Boolean);
  return (
    <details className="log-edit small">
      <summary>{line}</summary>
      <p className="muted">{t('beforeEdit', { facts: facts.join(' · ') })}</p>
      <p className="prose">{before.description}</p>
    </details>
  );
}

/** Who wrote an entry, who has changed it since, and what it said before each change. */
export function Authorship({ entry: { author, edits = [] } }: { entry: LogEntry }): ReactElement {
  const t = useMessages(messages);
  return (
    <div>
      <p className="muted small">
        {t(edits.length > 0 ? 'firstAuthor' : 'author', { name: author.name })}
      </p>
      {edits.map((edit, index) => (
        <Edit key={index} edit={edit} />
      ))}
    </div>
  );
}
