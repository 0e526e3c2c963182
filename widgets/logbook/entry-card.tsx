import { useState, type ReactElement } from 'react';
import type { LogEntry } from '../../src/contract/farms/logbook';
import { describeApplied } from '../../src/i18n/applied';
import { UnsentBadge } from '../../src/parts/unsent-badge';
import { Link } from '../../src/runtime';
import { NotebookPen } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

export function EntryCard({
  entry,
  namesArea,
}: {
  entry: LogEntry;
  namesArea: boolean;
}): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const photos = entry.photographicEvidence;
  const editor = entry.edits?.at(-1)?.by;
  const cover = photos[0]?.img;
  const [broken, setBroken] = useState<string>();
  const details = [
    format.day(entry.date),
    namesArea && entry.areaName,
    describeApplied(format, entry.applied),
    t('photos', { count: photos.length }),
    editor && t('lastEditor', { name: editor }),
  ];
  return (
    <li className="card log-card row roomy" part="card">
      {cover && cover !== broken ? (
        <img
          className="log-thumb"
          src={cover}
          alt=""
          loading="lazy"
          onError={() => setBroken(cover)}
        />
      ) : (
        <span className="emblem log-thumb">
          <NotebookPen />
        </span>
      )}
      <div className="grow">
        <Link className="card-link" intent={{ to: 'log-entry', entryId: entry._id }}>
          {t(`subject.${entry.subject}`)}
        </Link>
        <p className="muted small">{details.filter(Boolean).join(' · ')}</p>
        <p className="small truncate">{entry.description}</p>
        <UnsentBadge id={entry._id} />
      </div>
    </li>
  );
}
