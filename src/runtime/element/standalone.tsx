import { useEffect, useRef, type ReactElement } from 'react';
import { pickLanguage } from '../../domain/language';
import { pickUnits } from '../../domain/units';
import { Root, THEMES } from '../../ui/root';
import { adoptStyles } from '../../ui/styles';
import type { WidgetEvent } from '../context';
import { selectionFault, slips } from './advice';
import type { EventName } from './definition';
import { GuardedProvider } from './guarded-provider';
import { LeaveQuestion } from './leave-question';
import { Misconfigured } from './misconfigured';
import type { ElementSettings } from './settings';
import css from './standalone.css?inline';
import { useHeldSelection } from './use-held-selection';
import type { PublicWidget, Selection } from './widget';
import { WidgetScreens } from './widget-screens';

interface StandaloneProps {
  widget: PublicWidget;
  selection: Selection;
  /** With `connection` resolved, if there is a way to make one. */
  settings: ElementSettings;
  shadow: ShadowRoot;
  /** False when the holder has cancelled the event. */
  dispatch: (name: EventName, detail: object) => boolean;
}

/** A public widget in a shadow root on someone else's page, as an element or a React component. */
export function Standalone({
  widget,
  selection: wanted,
  settings,
  shadow,
  dispatch,
}: StandaloneProps): ReactElement {
  const { definition } = widget;
  const { connection, lang, units, theme, links = '' } = settings;
  const { selection, edits, restarts, answer, review } = useHeldSelection(wanted);
  const about = (words: string): string => `<${definition.tag}> ${words}`;
  adoptStyles(shadow, css);

  const warnings = slips(definition, settings, shadow.host.getAttributeNames())
    .map(about)
    .join('\n');
  useEffect(() => {
    if (warnings) console.warn(warnings);
  }, [warnings]);

  async function hintAt(code: string): Promise<void> {
    const hint = (await import('./hints').catch(() => null))?.HINTS[code];
    if (hint) console.warn(about(hint));
  }

  const announced = useRef(false);
  function onEvent({ type, ...detail }: WidgetEvent): void {
    if (type === 'ready' && announced.current) return;
    announced.current ||= type === 'ready';
    if (type === 'error' && 'code' in detail) void hintAt(String(detail.code));
    dispatch(type, detail);
    review();
  }

  const pageLanguage = shadow.host.closest('[lang]')?.getAttribute('lang');
  const look = {
    styleRoot: shadow,
    language: pickLanguage(lang, pageLanguage, ...navigator.languages),
    units: pickUnits(units),
    theme: THEMES.find((known) => known === theme) ?? 'light',
  };
  const fault = selectionFault(definition, selection);
  if (!connection || fault) {
    const message = about(fault ?? 'needs the attribute token-url or the property fetchToken.');
    return (
      <Root {...look}>
        <Misconfigured message={message} onEvent={onEvent} />
      </Root>
    );
  }
  return (
    <GuardedProvider
      {...look}
      connection={connection}
      subject={JSON.stringify(selection)}
      edits={edits}
      onEvent={onEvent}
    >
      <WidgetScreens
        key={restarts}
        widget={widget}
        selection={selection}
        links={links}
        announce={(intent) => dispatch('navigate', intent)}
      />
      <LeaveQuestion answer={answer} />
    </GuardedProvider>
  );
}
