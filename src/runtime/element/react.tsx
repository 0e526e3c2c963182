import {
  createContext,
  useContext,
  useEffect,
  useMemo,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { InShadow } from '../../ui/in-shadow';
import { useLatest } from '../../ui/use-latest';
import type { EventName } from './definition';
import { isTooOld } from './is-too-old';
import { selectionOf, useOwnConnection, type ElementSettings } from './settings';
import { Standalone } from './standalone';
import { sayTooOld } from './too-old';
import type { PublicWidget } from './widget';

const SettingsContext = createContext<ElementSettings>({});

function useSettings(own: ElementSettings): ElementSettings {
  const outer = useContext(SettingsContext);
  const apiBase = own.apiBase ?? outer.apiBase;
  const made = useOwnConnection({ ...own, apiBase });
  const connection = own.connection ?? made ?? outer.connection;
  const { lang = outer.lang, units = outer.units, theme = outer.theme, links = outer.links } = own;
  return useMemo(
    () => ({ connection, apiBase, lang, units, theme, links }),
    [connection, apiBase, lang, units, theme, links],
  );
}

/** What `<edafo-provider>` is to elements: one connection for all the components inside. */
export function SettingsProvider({
  children,
  ...own
}: ElementSettings & { children?: ReactNode }): ReactElement {
  const inner = useSettings(own);
  return <SettingsContext.Provider value={inner}>{children}</SettingsContext.Provider>;
}

type Handlers = { [Name in EventName as `on${Capitalize<Name>}`]?: (detail: object) => unknown };

export interface WidgetProps extends ElementSettings, Handlers {
  className?: string;
  style?: CSSProperties;
}

const HANDLERS: Record<EventName, keyof Handlers> = {
  ready: 'onReady',
  error: 'onError',
  navigate: 'onNavigate',
  change: 'onChange',
  saved: 'onSaved',
};

interface TooOldProps {
  shadow: ShadowRoot;
  lang?: string;
  onError: (detail: object) => unknown;
}

function TooOld({ shadow, lang, onError }: TooOldProps): null {
  const tell = useLatest(onError);
  useEffect(() => void tell(sayTooOld(shadow, lang)), [shadow, lang, tell]);
  return null;
}

/** A public widget for a React app. It has a shadow root too, so that no styles cross. */
export function componentOf(widget: PublicWidget): (props: WidgetProps) => ReactElement {
  return function Widget(props) {
    const settings = useSettings(props);
    const selection = selectionOf(widget.definition, props);
    const dispatch = (name: EventName, detail: object): boolean =>
      props[HANDLERS[name]]?.(detail) !== false;
    return (
      <InShadow className={props.className} style={props.style}>
        {(shadow) =>
          isTooOld() ? (
            <TooOld
              shadow={shadow}
              lang={settings.lang}
              onError={(detail) => dispatch('error', detail)}
            />
          ) : (
            <Standalone
              widget={widget}
              selection={selection}
              settings={settings}
              shadow={shadow}
              dispatch={dispatch}
            />
          )
        }
      </InShadow>
    );
  };
}
