import { useState, type ReactElement } from 'react';
import { saveMeasurement, type WorksheetData } from '../../../src/contract/laboratory';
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
      sample={sheet.sample}
      stage="measure"
      call={saveMeasurement}
      initial={() => valuesOf(sheet.organisms, sheet.measurement)}
      toInput={inputOf}
      dialog={({ values: { organisms }, set }) =>
        adding && (
          <OrganismDialog
            title={t('addOrganism')}
            isTaken={(name) => organisms.some((entry) => fold(entry.name) === fold(name))}
            onSave={(added) => set({ organisms: [...organisms, entryFor(added)] })}
            onClose={() => setAdding(false)}
          />
        )
      }
    >
      {(form) => (
        <>
          <SoilSection form={form} />
          <OrganismSection form={form} onAdd={() => setAdding(true)} />
        </>
      )}
    </DraftForm>
  );
}
