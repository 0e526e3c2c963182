import type { ReactElement } from 'react';
import { listSampleSummaries } from '../../src/contract/sampling/sample-summaries';
import { localDay } from '../../src/domain/dates';
import { isDue } from '../../src/domain/sample-dates';
import { useQuery } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface DueNoticeProps {
  scope: { client?: string; areaId?: string };
  onShow: () => void;
}

/** Says when planned rounds are due, because an overdue one sinks down the list. */
export function DueNotice({ scope, onShow }: DueNoticeProps): ReactElement | null {
  const t = useMessages(messages);
  const planned = useQuery(listSampleSummaries, { ...scope, status: 'NOT_STARTED' }).data?.samples;
  if (!planned?.some((sample) => isDue(sample, localDay()))) return null;
  return (
    <Notice tone="warning">
      <div className="row apart wrap">
        {t('roundsDue')}
        <Button onClick={onShow}>{t('showPlanned')}</Button>
      </div>
    </Notice>
  );
}
