import { useState, type ReactElement } from 'react';
import { getLabCatalogue } from '../../../src/contract/laboratory/catalogue';
import { prepareResultImport } from '../../../src/contract/laboratory/imports';
import { Loaded, useQuery } from '../../../src/runtime';
import { Dialog } from '../../../src/ui/dialog';
import { SelectField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import { ResultImport } from './result-import';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const [chosen, setChosen] = useState<string>();
  const catalogue = useQuery(getLabCatalogue, { laboratoryId: chosen });
  const laboratoryId = catalogue.data?.laboratoryId ?? undefined;
  const setup = useQuery(prepareResultImport, catalogue.data ? { laboratoryId } : null);

  return (
    <Dialog title={t('title')} wide onClose={onClose}>
      <Loaded query={catalogue}>
        {({ laboratories, organisms, tests }) => (
          <>
            {laboratories.length > 1 && (
              <SelectField
                label={t('laboratory')}
                options={laboratories.map(({ _id, name }) => ({ value: _id, label: name }))}
                value={laboratoryId ?? ''}
                onChange={setChosen}
              />
            )}
            <Loaded query={setup}>
              {({ samples, packages, mappings }) => (
                <ResultImport
                  key={laboratoryId}
                  {...{ laboratoryId, organisms, tests, packages, mappings, onClose }}
                  open={samples}
                />
              )}
            </Loaded>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
