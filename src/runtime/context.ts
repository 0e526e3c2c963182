import { createContext, useContext } from 'react';
import type { Connection } from '../client/connection';
import type { Account } from '../contract/accounts/sessions';
import type { Navigation } from './intents';

/** What widgets tell whoever holds them. An element sends each as an `edafo-…` DOM event. */
export type WidgetEvent =
  | { type: 'ready' }
  | { type: 'error'; code: string; message: string }
  | { type: 'change'; [selected: string]: string | null }
  | { type: 'saved'; kind: string; id: string };

export interface Runtime {
  connection: Connection;
  navigation: Navigation;
  emit: (event: WidgetEvent) => void;
  /** Who is signed in, when the holder knows. Otherwise widgets ask the server. */
  account?: Account | null;
}

export const RuntimeContext = createContext<Runtime | null>(null);

export function useRuntime(): Runtime {
  const runtime = useContext(RuntimeContext);
  if (!runtime) throw new Error('Wrap Edafo components in <EdafoProvider connection={…}>.');
  return runtime;
}

export function useNavigation(): Navigation {
  return useRuntime().navigation;
}
