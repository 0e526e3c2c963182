import { useState, type ReactElement } from 'react';
import { saveValuation, type WorksheetData } from '../../../src/contract/laboratory/laboratory';
import { ASSAY_KINDS } from '../../../src/domain/results';
import { DraftForm } from '../draft-form';
import { AiaSection } from './aia-section';
import { IsolateSection } from './isolate-section';
import { UploadCount } from './photo-field';
import { TestSection } from './test-section';
import { inputOf, valuesOf } from './values';

export function ValuationForm({ sheet }: { sheet: WorksheetData }): ReactElement {
  const [uploads, setUploads] = useState(0);
  return (
    <DraftForm
      sheet={sheet}
      stage="valuation"
      call={saveValuation}
      initial={() => valuesOf(sheet.valuation)}
      toInput={inputOf}
      waiting={uploads > 0}
    >
      {(form) => (
        <UploadCount.Provider value={{ count: uploads, setCount: setUploads }}>
          <IsolateSection form={form} />
          {ASSAY_KINDS.map((kind) => (
            <TestSection key={kind} kind={kind} form={form} />
          ))}
          <AiaSection form={form} />
        </UploadCount.Provider>
      )}
    </DraftForm>
  );
}
