import { useCallback, useMemo, type ReactElement } from 'react';
import { getAccount, type Account } from '../../contract/accounts/sessions';
import { can } from '../../domain/abilities';
import { Loading } from '../../ui/states';
import { RuntimeContext, useRuntime } from '../context';
import type { Intent } from '../intents';
import { LoadFailure } from '../loaded';
import { actorOf } from '../use-account';
import { useQuery } from '../use-query';
import { Misconfigured } from './misconfigured';
import { ScreenStack } from './screen-stack';
import { useTrail } from './use-trail';
import { screenFor, type PublicWidget, type Selection, type Situation } from './widget';

interface WidgetScreensProps {
  widget: PublicWidget;
  selection: Selection;
  links: string;
  announce: (intent: Intent) => boolean;
}

function situationOf(selection: Selection, account: Account | null): Situation<string> {
  const own = account?.embed?.clientId ?? account?.commercialOrganizationId;
  return {
    ...selection,
    clientId: selection.clientId ?? own ?? '',
    can: (ability) => account !== null && can(actorOf(account), ability),
  } as Situation<string>;
}

/** A widget's screens, once it is known whose they are. */
export function WidgetScreens({
  widget,
  selection,
  links,
  announce,
}: WidgetScreensProps): ReactElement {
  const outer = useRuntime();
  const query = useQuery(getAccount, {});
  const account = query.data?.user ?? null;
  const selectionKey = JSON.stringify(selection);
  const situation = useMemo(
    () => situationOf(JSON.parse(selectionKey) as Selection, account),
    [selectionKey, account],
  );

  const serves = useCallback(
    (intent: Intent) => screenFor(widget, intent, situation) !== false,
    [widget, situation],
  );
  const reaches = useCallback(
    (intent: Intent) => serves(intent) || links.split(/\s+/).includes(intent.to),
    [serves, links],
  );
  const first = widget.start(situation);
  const { navigation, ...way } = useTrail({ first, selectionKey, serves, reaches, announce });
  const runtime = useMemo(() => ({ ...outer, navigation, account }), [outer, navigation, account]);

  const lacksClient = !situation.clientId && widget.needsClient?.(selection);
  if (!account && (lacksClient || widget.needsAccount))
    return query.error ? <LoadFailure query={query} /> : <Loading />;
  if (lacksClient) {
    const fix = 'needs the attribute client-id, or a token that is limited to one organisation.';
    return <Misconfigured message={`<${widget.definition.tag}> ${fix}`} onEvent={outer.emit} />;
  }
  return (
    <RuntimeContext.Provider value={runtime}>
      <ScreenStack {...way}>
        {({ intent }) => screenFor(widget, intent ?? first, situation)}
      </ScreenStack>
    </RuntimeContext.Provider>
  );
}
