import { Suspense, type ReactElement } from 'react';
import { countAttention, listResultChoices } from '../../src/contract/results/attention';
import { ATTENTION_VIEWS } from '../../src/domain/attention';
import { onDemand, useNavigation, useQuery } from '../../src/runtime';
import type { AttentionChoice } from '../../src/runtime/intents';
import { Button } from '../../src/ui/button';
import { List, MapIcon } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Loading } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { AreaRows } from './area-rows';
import { Filters } from './filters';
import { messages } from './messages';
import css from './styles.css?inline';
import { Tools } from './tools';
import { ViewTiles } from './view-tiles';

const AttentionMap = onDemand(() => import('./attention-map'), 'AttentionMap');

/** Which areas need somebody, across all the caller's clients. Its state is its intent, and so its URL. */
export function Attention(choice: AttentionChoice): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const { go } = useNavigation();
  const { test, crop, client, advisor, layer, date } = choice;
  const filter = { test, crop, client, advisor };
  const isMap = choice.show === 'map';
  // A map needs the healthy fields too, or an outbreak could not be told from its surroundings.
  const view = ATTENTION_VIEWS.find((known) => known === choice.view) ?? (isMap ? 'all' : 'any');
  const counts = useQuery(countAttention, filter).data?.counts;
  const choices = useQuery(listResultChoices, {}).data;
  const change = (changes: AttentionChoice): void =>
    go({ ...choice, ...changes, to: 'attention' }, { replace: true });

  return (
    <Page>
      <ViewTiles view={view} counts={counts} onChange={(next) => change({ view: next })} />
      <Filters filter={filter} choices={choices} onChange={change} />
      <div className="row apart wrap">
        <p className="muted small attention-about">
          {view === 'old' && choices?.oldAfterDays
            ? t('olderThan', { days: choices.oldAfterDays })
            : t(`about.${view}`)}
        </p>
        <div className="row">
          <Button
            icon={isMap ? List : MapIcon}
            onClick={() => change({ show: isMap ? undefined : 'map' })}
          >
            {t(isMap ? 'table' : 'map')}
          </Button>
          <Tools filter={filter} choices={choices} />
        </div>
      </div>
      <Suspense fallback={<Loading />}>
        {isMap ? (
          <AttentionMap
            filter={filter}
            view={view}
            choice={{ layer: layer ?? test ?? 'threat', date }}
            onChange={change}
          />
        ) : (
          <AreaRows filter={filter} view={view} />
        )}
      </Suspense>
    </Page>
  );
}
