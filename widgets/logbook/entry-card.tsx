import type { ReactElement } from 'react';
import type { LogEntry } from '../../src/contract/logbook';
import { Link } from '../../src/runtime';
import { NotebookPen } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

export function EntryCard({
  entry,
  namesArea,
}: {
  entry: LogEntry;
  namesArea: boolean;
}): ReactElement {
  const t = useMessages(messages);
  const photos = entry.photographicEvidence;
  const details = [entry.date, namesArea && entry.areaName, t('photos', { count: photos.length })];
  return (
    <li className="card log-card row roomy" part="card">
      {photos[0] ? (
        <img className="log-thumb" src={photos[0].img} alt="" loading="lazy" />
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
      </div>
    </li>
  );
}
