import type { ReactElement } from 'react';
import type { Proposal } from '../../src/contract/advice/proposal';
import { obstacleTo } from '../../src/domain/proposals';
import { failures } from '../../src/i18n/failures';
import { landUnit, priceIn } from '../../src/i18n/measures';
import { proposalWords } from '../../src/i18n/proposals';
import { Notice } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** For a version that awaits a decision: how its terms changed, and what holds its acceptance back. */
export function VersionNotices({ version }: { version: Proposal }): ReactElement | null {
  const t = useMessages(messages);
  const p = useMessages(proposalWords);
  const why = useMessages(failures);
  const format = useFormat();
  const { termsChange: change } = version;
  const obstacle = obstacleTo('ACCEPTED', version);
  if (!change && !obstacle) return null;
  return (
    <Notice tone={obstacle ? 'warning' : 'info'}>
      {change && (
        <p>
          {t('termsChanged', {
            name: change.by,
            date: format.date(change.at),
            terms: format.list(change.terms.map((term) => p(term).toLowerCase())),
            price: priceIn(format, change.price, change.currency),
            land: landUnit(format),
          })}
        </p>
      )}
      {obstacle && <p>{t('cannotAccept', { why: why(obstacle) })}</p>}
    </Notice>
  );
}
