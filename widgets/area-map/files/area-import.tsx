import {
  createContext,
  Fragment,
  Suspense,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { onDemand } from '../../../src/runtime';

const ImportDialog = onDemand(() => import('./import-dialog'), 'ImportDialog');

export const OpenImportContext = createContext<(() => void) | null>(null);

/**
 * Holds the import's dialog outside the map, which goes away while its new areas load. Afterwards
 * the map starts afresh, so that it shows them.
 */
export function AreaImport({
  clientId,
  children,
}: {
  clientId: string;
  children: ReactNode;
}): ReactElement {
  const [{ isOpen, imports }, setState] = useState({ isOpen: false, imports: 0 });
  return (
    <OpenImportContext.Provider value={() => setState({ isOpen: true, imports })}>
      <Fragment key={imports}>{children}</Fragment>
      {isOpen && (
        <Suspense>
          <ImportDialog
            clientId={clientId}
            onClose={(hasAdded) => setState({ isOpen: false, imports: imports + Number(hasAdded) })}
          />
        </Suspense>
      )}
    </OpenImportContext.Provider>
  );
}
