import type { Navigation } from '../../src/runtime/intents';
import type { Host } from '../context';
import { urlOf } from './urls';

export function createNavigation({ router, session }: Host): Navigation {
  const go: Navigation['go'] = (intent, options) => {
    if (intent.to !== 'client') return router.open(urlOf(intent), options);
    session.chooseClient({ id: intent.clientId, name: intent.name });
    router.open(urlOf({ to: 'territory' }), options);
  };
  return {
    go,
    back: (fallback) => router.back() || go(fallback, { replace: true }),
    hrefOf: urlOf,
    guard: router.guard,
  };
}
