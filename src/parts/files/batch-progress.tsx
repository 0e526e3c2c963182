import type { ReactElement } from 'react';
import { Progress } from '../../ui/feedback';
import { useFormat, useMessages } from '../../ui/language';
import { messages } from './messages';
import type { Sent } from './use-batches';

export function BatchProgress({ done, total }: Sent): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  return (
    <Progress
      showLabel
      percent={Math.round((100 * done) / total)}
      label={t('progress', { done: format.number(done), total: format.number(total) })}
    />
  );
}
