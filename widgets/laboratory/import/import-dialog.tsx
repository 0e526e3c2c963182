import type { ReactElement } from 'react';
import { prepareResultImport } from '../../../src/contract/laboratory/imports';
import { prepareRun } from '../../../src/contract/laboratory/runs';
import { Loaded, useQuery } from '../../../src/runtime';
import { Dialog } from '../../../src/ui/dialog';
import { useMessages } from '../../../src/ui/language';
import { InLaboratory, type Laboratory } from '../in-laboratory';
import { messages } from './messages';
import { ResultImport } from './result-import';

export interface ImportDialogProps {
  /** The layout whose file is wanted. */
  run?: { _id: string; laboratoryId: string };
  onClose: () => void;
}

function Prepared({
  laboratory,
  run,
  onClose,
}: ImportDialogProps & { laboratory: Laboratory }): ReactElement {
  const { laboratoryId, organisms, tests } = laboratory;
  const forSheets = useQuery(prepareResultImport, { laboratoryId });
  const forRuns = useQuery(prepareRun, { laboratoryId });
  return (
    <Loaded query={forSheets}>
      {({ samples: open, packages, mappings }) => (
        <Loaded query={forRuns}>
          {(runs) => (
            <ResultImport
              sources={{ laboratoryId, organisms, tests, open, packages, mappings, runs }}
              layoutId={run?._id}
              onClose={onClose}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

export function ImportDialog(props: ImportDialogProps): ReactElement {
  const t = useMessages(messages);
  return (
    <Dialog title={t('title')} wide onClose={props.onClose}>
      <InLaboratory fixed={props.run?.laboratoryId}>
        {(laboratory) => <Prepared {...props} laboratory={laboratory} />}
      </InLaboratory>
    </Dialog>
  );
}
