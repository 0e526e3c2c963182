import type { ComponentType } from 'react';

export interface AttributeDefinition {
  description: string;
  required?: boolean;
}

/** A public widget as a custom element. Importing one registers nothing. */
export interface ElementDefinition<Props extends object> {
  tag: `edafo-${string}`;
  description: string;
  component: ComponentType<Props>;
  /** By prop: `areaId` is the attribute `area-id`. */
  attributes: { [Name in keyof Props]?: AttributeDefinition };
  /** What each event means for this element, by its name after `edafo-`. */
  events: Partial<Record<'ready' | 'error' | 'navigate' | 'change' | 'saved', string>>;
  parts: Record<string, string>;
}

export function attributeName(prop: string): string {
  return prop.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function propName(attribute: string): string {
  return attribute.replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase());
}
