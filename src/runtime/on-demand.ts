import { lazy, type ComponentType, type LazyExoticComponent } from 'react';

/** A module's component, whose code loads when it is first shown. */
export function onDemand<Module, Props extends object>(
  load: () => Promise<Module>,
  pick: (module: Module) => ComponentType<Props>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => ({ default: pick(await load()) }));
}
