import type { ReactElement } from 'react';
import type { AttentionFilter } from '../../src/contract/results/attention';
import type { AttentionView } from '../../src/domain/attention';
import { useNavigation } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { CircleCheck, FlaskConical, SearchX } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { messages } from './messages';

export interface Question {
  filter: AttentionFilter;
  view: AttentionView;
}

/** An empty view, which is good news only when no filter made it so. */
export function Nothing({ filter, view }: Question): ReactElement {
  const t = useMessages(messages);
  const { go } = useNavigation();
  if (Object.values(filter).some(Boolean)) {
    return (
      <Empty icon={SearchX} title={t('noMatch')}>
        <Button onClick={() => go({ to: 'attention', view }, { replace: true })}>
          {t('clearFilters')}
        </Button>
      </Empty>
    );
  }
  return view === 'all' ? (
    <Empty icon={FlaskConical} title={t('noResults')} text={t('noResultsText')} />
  ) : (
    <Empty icon={CircleCheck} title={t('nothingHere')} />
  );
}
