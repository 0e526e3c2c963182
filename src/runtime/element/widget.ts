import type { ReactElement } from 'react';
import type { Ability } from '../../domain/abilities';
import type { Intent } from '../intents';
import type { ElementDefinition } from './definition';

export type Selection<Name extends string = string> = Partial<Record<Name, string>>;

/** What a screen is opened with: the element's attributes, and what its token may do. */
export type Situation<Name extends string> = Selection<Name> & {
  /** Empty until it is known, and where the widget needs none. */
  clientId: string;
  can: (ability: Ability) => boolean;
};

/** A screen for each intent that a widget serves itself. False where it does not, after all. */
type Screens<Name extends string> = {
  [To in Intent['to']]?: (
    intent: Extract<Intent, { to: To }>,
    situation: Situation<Name>,
  ) => ReactElement | false;
};

/** A screen group as it stands outside the app, where it has to find its own way between screens. */
export interface PublicWidget<Name extends string = string> {
  definition: ElementDefinition<Name>;
  /** The first screen. */
  start: (situation: Situation<Name>) => Intent;
  screens: Screens<Name>;
  needsClient?: (selection: Selection<Name>) => boolean;
  /** The first screen depends on what the token may do, so it waits for that to be known. */
  needsAccount?: boolean;
  /** Starts fetching the code that the first screen loads on demand, before the element renders. */
  preload?: () => void;
}

export function defineWidget<Name extends string>(widget: PublicWidget<Name>): PublicWidget {
  return widget as unknown as PublicWidget;
}

export function screenFor(
  { screens }: PublicWidget,
  intent: Intent,
  situation: Situation<string>,
): ReactElement | false {
  const screen = screens[intent.to] as
    ((intent: Intent, situation: Situation<string>) => ReactElement | false) | undefined;
  return screen?.(intent, situation) ?? false;
}
