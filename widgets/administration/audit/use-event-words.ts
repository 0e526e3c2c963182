import type { AuditEvent } from '../../../src/contract/accounts/audit';
import type { Catalogue, Table } from '../../../src/i18n/catalogue';
import { proposalWords } from '../../../src/i18n/proposals';
import { runWords } from '../../../src/i18n/runs';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { useMessages } from '../../../src/ui/language';
import { messages as userWords } from '../users/messages';
import { messages } from './messages';

interface EventWords {
  action: string;
  record: string;
  detail: string;
}

/** The trail outlives releases, so a word that no catalogue has is shown as it was recorded. */
function useLookUp<T extends Table>(catalogue: Catalogue<T>): (key: string) => string | undefined {
  const t = useMessages(catalogue) as unknown as (key: string) => string;
  return (key) => (Object.hasOwn(catalogue.english, key) ? t(key) : undefined);
}

export function useEventWords(): (event: AuditEvent) => EventWords {
  const own = useLookUp(messages);
  const shared = useLookUp(vocabulary);
  const ofProposals = useLookUp(proposalWords);
  const ofRuns = useLookUp(runWords);
  const ofUsers = useLookUp(userWords);

  function stateName(subject: string, state: string): string {
    if (subject === 'user') return shared(`role.${state}`) ?? state;
    if (subject === 'protocol') return ofProposals(`status.${state}`) ?? state;
    return shared(`${subject}Status.${state}`) ?? own(`${subject}Status.${state}`) ?? state;
  }

  /** Two actions list keys in their reason. Any other reason is somebody's own words. */
  function reasonText(action: string, reason: string): string {
    const keys = reason.split(', ').filter(Boolean);
    if (action === 'terms') return keys.map((key) => ofProposals(key) ?? key).join('; ');
    if (action !== 'permissions') return reason;
    return keys.map((key) => ofUsers(`permission.${key}`) ?? key).join('; ');
  }

  return ({ subject, subjectName, clientName, action, from, to, reason }) => {
    const states = from === to ? [] : [from, to].filter((state) => state !== null);
    const change = states.map((state) => stateName(subject, state)).join(' → ');
    const kind = own(`subject.${subject}`) ?? subject;
    return {
      action: [own(`action.${action}`) ?? ofRuns(action) ?? action, change]
        .filter(Boolean)
        .join(': '),
      record: [kind, subjectName].filter(Boolean).join(': '),
      detail: [subject !== 'organization' && clientName, reasonText(action, reason)]
        .filter(Boolean)
        .join(' · '),
    };
  };
}
