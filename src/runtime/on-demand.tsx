import {
  lazy,
  useContext,
  useEffect,
  useState,
  type ComponentType,
  type ElementType,
  type ReactElement,
} from 'react';
import { ApiError } from '../client/api-error';
import { ReloadContext } from './crash-boundary';
import { LoadFailure } from './loaded';

interface Attempt {
  props: object;
  onRetry: () => void;
}

/**
 * A module's component, whose code loads when it is first shown. If that fails, the failure takes
 * its place alone, so that a form around it keeps its values, and the next try fetches it again.
 */
export function onDemand<Module extends Record<Name, ElementType>, Name extends string>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name];
export function onDemand(
  load: () => Promise<Record<string, ComponentType>>,
  name: string,
): ComponentType {
  function NotLoaded({ onRetry }: Attempt): ReactElement {
    const reload = useContext(ReloadContext);
    // `lazy` keeps its first outcome. Replacing it any sooner would fetch again without end.
    useEffect(() => void (newest = attempt()), []);
    const error = new ApiError(navigator.onLine ? 'script_failed' : 'offline');
    return <LoadFailure query={{ data: undefined, error, retry: reload ?? onRetry }} />;
  }

  function attempt(): ComponentType<Attempt> {
    return lazy<ComponentType<Attempt>>(async () => {
      const Picked = (await load().catch(() => null))?.[name];
      return { default: Picked ? ({ props }) => <Picked {...props} /> : NotLoaded };
    });
  }
  let newest = attempt();

  return function OnDemand(props) {
    const [Shown, setShown] = useState(() => newest);
    return <Shown props={props} onRetry={() => setShown(() => newest)} />;
  };
}
