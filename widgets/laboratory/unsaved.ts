import { createContext } from 'react';

/** How a stage's form tells its panel whether it holds entries that are not saved. */
export const UnsavedContext = createContext<(isUnsaved: boolean) => void>(() => undefined);
