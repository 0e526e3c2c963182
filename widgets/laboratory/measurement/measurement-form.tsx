import { useState, type ReactElement } from 'react';
import { saveMeasurement, type WorksheetData } from '../../../src/contract/laboratory/laboratory';
import { fold } from '../../../src/domain/text';
import { useMessages } from '../../../src/ui/language';
import { OrganismDialog } from '../catalogue/organism-dialog';
import { DraftForm } from '../draft-form';
import { messages } from '../messages';
import { OrganismSection } from './organism-section';
import { SoilSection } from './soil-section';
import { entryFor, inputOf, valuesOf } from './values';

export function MeasurementForm({ sheet }: { sheet: WorksheetData }): ReactElement {
  const t = useMessages(messages);
  const [adding, setAdding] = useState(false);
  return (
    <DraftForm
      sheet={sheet}
      stage="measure"
      call={saveMeasurement}
      initial={() => valuesOf(sheet.organisms, sheet.measurement)}
      toInput={inputOf}
    >
      {(form) => (
        <>
          <SoilSection form={form} />
          <OrganismSection form={form} onAdd={() => setAdding(true)} />
          {adding && (
            <OrganismDialog
              title={t('addOrganism')}
              isTaken={(name) =>
                form.values.organisms.some((entry) => fold(entry.name) === fold(name))
              }
              onSave={(added) =>
                form.set({ organisms: [...form.values.organisms, entryFor(added)] })
              }
              onClose={() => setAdding(false)}
            />
          )}
        </>
      )}
    </DraftForm>
  );
}
