import type { EmbedAbility } from '../../domain/embeds';
import type { Intent } from '../intents';

export interface AttributeDefinition {
  description: string;
  /** A record's id, an analysis folio, any text, or one of some words. */
  takes: 'id' | 'folio' | 'text' | readonly string[];
  required?: boolean;
}

export type EventName = 'ready' | 'error' | 'navigate' | 'change' | 'saved';

/** What a public widget offers a page. The manifest, typings and reference are made from these. */
export interface ElementDefinition<Name extends string = string> {
  tag: `edafo-${string}`;
  description: string;
  /** By prop: `areaId` is the attribute `area-id`. */
  attributes: Record<Name, AttributeDefinition>;
  /** What a token needs to show it, to change things in it, and to invite people from it. */
  abilities: { read: EmbedAbility; write?: EmbedAbility; invite?: EmbedAbility };
  /** What the events that not every element sends mean for this one. */
  events: Partial<Record<Extract<EventName, 'change' | 'saved'>, string>>;
  /** The screens of other groups that it can offer, if the page lists them in `links`. */
  links: readonly Intent['to'][];
  /** Beside those that every element has. */
  parts: Record<string, string>;
}

export const CLIENT_ID: AttributeDefinition = {
  description: 'The id of the client. You can leave it out if the token is limited to one client.',
  takes: 'id',
};

export function attributeName(prop: string): string {
  return prop.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function propName(attribute: string): string {
  return attribute.replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase());
}
