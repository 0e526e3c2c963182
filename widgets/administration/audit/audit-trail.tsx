import { useState, type ReactElement } from 'react';
import { listAuditEvents, type AuditEvent } from '../../../src/contract/accounts/audit';
import { AUDIT_SUBJECTS, type AuditSubject } from '../../../src/domain/audit';
import { parseCalendarDate } from '../../../src/domain/date-parsing';
import { common } from '../../../src/i18n/common';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { PagedList, usePages } from '../../../src/runtime';
import { DateField, optionsOf, SearchField, SelectField } from '../../../src/ui/fields';
import { ScrollText } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Empty } from '../../../src/ui/states';
import { useDebounced } from '../../../src/ui/use-debounced';
import { messages } from './messages';
import { useEventWords } from './use-event-words';

function EventRow({ event }: { event: AuditEvent }): ReactElement {
  const word = useMessages(vocabulary);
  const format = useFormat();
  const { action, record, detail } = useEventWords()(event);
  return (
    <li className="admin-event">
      <time className="muted small" dateTime={event.at}>
        {format.dateTime(event.at)}
      </time>
      <div>
        <strong>{action}</strong>
        <p>{record}</p>
        {detail && <p className="muted small">{detail}</p>}
      </div>
      {event.actor && (
        <p className="admin-actor small">
          <span>{event.actor.name}</span>
          <span className="muted">{word(`role.${event.actor.role}`)}</span>
        </p>
      )}
    </li>
  );
}

export function AuditTrail(): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const [typed, setTyped] = useState('');
  const [subject, setSubject] = useState<AuditSubject | ''>('');
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');
  // A date that is still being typed narrows nothing.
  const filters = {
    search: useDebounced(typed),
    subject: subject || undefined,
    from: parseCalendarDate(from) ?? undefined,
    to: parseCalendarDate(to) ?? undefined,
  };
  const isFiltered = Object.values(filters).some(Boolean);

  return (
    <>
      <SearchField label={t('search')} value={typed} onChange={setTyped} />
      <div className="columns pair">
        <DateField label={t('from')} value={from} onChange={setFrom} />
        <DateField label={t('to')} value={to} onChange={setTo} />
        <SelectField
          label={t('subject')}
          placeholder={t('anySubject')}
          options={optionsOf(AUDIT_SUBJECTS, (key) => t(`subject.${key}`))}
          value={subject}
          onChange={setSubject}
        />
      </div>
      <PagedList
        pages={usePages(listAuditEvents, filters, { itemsOf: (reply) => reply.events })}
        className="card divided"
        empty={<Empty icon={ScrollText} title={isFiltered ? c('noMatches') : t('none')} />}
      >
        {(event) => <EventRow key={event._id} event={event} />}
      </PagedList>
    </>
  );
}
