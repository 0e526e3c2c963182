import { useState, type ReactElement } from 'react';
import { saveReadings, type WorksheetData } from '../../../src/contract/laboratory/laboratory';
import { newId } from '../../../src/domain/ids';
import { isDepthOrBlank } from '../../../src/domain/readings/depth';
import { groupProperties } from '../../../src/domain/readings/grouping';
import { entryKey, testKey } from '../../../src/domain/readings/identity';
import { isOrganism, type Test } from '../../../src/domain/readings/reading';
import { resultWords } from '../../../src/i18n/results';
import { testWords } from '../../../src/i18n/tests';
import { DepthField } from '../../../src/parts/samples/depth-field';
import type { FormState } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Plus } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { DraftForm } from '../draft-form';
import { messages } from '../messages';
import { TextureField } from '../test-fields';
import { AddTestDialog } from './add-test-dialog';
import { OrganismRow, PropertyRow, RowHeadings } from './rows';
import {
  blankRow,
  inputOf,
  isEntered,
  pathOf,
  valuesOf,
  type MeasurementValues,
  type Row,
} from './values';

interface FormProps {
  form: FormState<MeasurementValues>;
  holds?: WorksheetData['holds'];
}

function Rows({ form, shown, holds = [] }: FormProps & { shown: readonly Row[] }): ReactElement {
  const { rows } = form.values;
  return (
    <ul className="entry-rows">
      {shown.map((row) => {
        const Fields = isOrganism(row) ? OrganismRow : PropertyRow;
        return (
          <li key={row._id}>
            <Fields
              row={row}
              hold={holds.find(({ test }) => testKey({ test, kind: 'threat' }) === testKey(row))}
              errorAt={(field) => form.errorAt(`${pathOf(rows, row)}.${field}`)}
              onChange={(changes) =>
                form.set({ rows: rows.map((one) => (one === row ? { ...row, ...changes } : one)) })
              }
            />
          </li>
        );
      })}
    </ul>
  );
}

function Properties({ form }: FormProps): ReactElement {
  const r = useMessages(resultWords);
  const names = useMessages(testWords);
  return (
    <Section title={r('soil')}>
      <RowHeadings kind="soil" />
      {groupProperties(form.values.rows).map(([heading, own]) => (
        <div key={heading} className="stack tight">
          <h3 className="entry-heading">{names(heading)}</h3>
          <Rows form={form} shown={own} />
        </div>
      ))}
      <div className="columns pair">
        <TextureField {...form.field('texture')} optional data-column="soil-value" />
        <DepthField {...form.field('depth')} optional />
      </div>
    </Section>
  );
}

function Organisms({ form, holds }: FormProps): ReactElement | null {
  const t = useMessages(messages);
  const { rows } = form.values;
  const shown = (['threat', 'beneficial'] as const).flatMap((kind) =>
    rows.filter((row) => row.kind === kind),
  );
  const asAbsent = (row: Row): Row =>
    isOrganism(row) && !isEntered(row) ? { ...row, chosen: 'notDetected' } : row;
  if (shown.length === 0) return null;
  return (
    <Section title={t('organisms')}>
      <p className="muted small">{t('organismsHint')}</p>
      <RowHeadings kind="organism" />
      <Rows form={form} shown={shown} holds={holds} />
      <div className="row">
        <Button onClick={() => form.set({ rows: rows.map(asAbsent) })}>{t('restAbsent')}</Button>
      </div>
    </Section>
  );
}

export function MeasurementForm({ sheet }: { sheet: WorksheetData }): ReactElement {
  const t = useMessages(messages);
  const [adding, setAdding] = useState(false);
  return (
    <DraftForm
      sheet={sheet}
      stage="measure"
      call={saveReadings}
      initial={() => valuesOf(sheet)}
      toInput={inputOf}
      rules={({ depth }) => ({ depth: !isDepthOrBlank(depth) && 'not_a_depth' })}
    >
      {(form) => {
        const { rows } = form.values;
        const isTaken = (test: Test): boolean =>
          rows.some((row) => entryKey(row) === entryKey(test));
        return (
          <>
            <Properties form={form} />
            <Organisms form={form} holds={sheet.holds} />
            <div className="row">
              <Button icon={Plus} onClick={() => setAdding(true)}>
                {t('addTest')}
              </Button>
            </div>
            {adding && (
              <AddTestDialog
                sampleId={sheet.sample._id}
                offered={sheet.tests.filter((test) => !isTaken(test))}
                isTaken={isTaken}
                onAdd={(test) => form.set({ rows: [...rows, { ...blankRow(test), _id: newId() }] })}
                onClose={() => setAdding(false)}
              />
            )}
          </>
        );
      }}
    </DraftForm>
  );
}
