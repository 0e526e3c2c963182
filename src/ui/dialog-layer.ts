import { createContext } from 'react';

/** The element that holds a root's open dialogs. */
export const DialogLayerContext = createContext<HTMLElement | null>(null);
