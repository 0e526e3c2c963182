import { useState, type ReactElement, type ReactNode } from 'react';
import type { LayoutChoice } from '../../domain/imports';
import { shorten } from '../../domain/text';
import {
  LONG_ROLES,
  MEASUREMENT_ROLES,
  VALUATION_ROLES,
  WELL_ROLES,
  type KnownTest,
  type ResultRole,
  type Results,
  type TestColumn,
} from '../../formats/results/model';
import { Notice } from '../../ui/feedback';
import { SelectField } from '../../ui/fields';
import { useMessages } from '../../ui/language';
import { MappingFields } from '../files/mapping-fields';
import { messages } from './messages';
import { SheetQuestions } from './sheet-questions';
import { TestColumnRow } from './test-column-row';

interface ColumnReviewProps {
  results: Results;
  /** The tests to offer besides the built-in ones. */
  tests: readonly KnownTest[];
  /** A column may become a test of its own name. A laboratory adds tests in its catalogue instead. */
  mayAddTests?: boolean;
  /** Roles that this import has no use for. */
  without?: readonly ResultRole[];
  choice: LayoutChoice;
  onChange: (choice: LayoutChoice) => void;
  /** Shown among the questions. An import that uses coordinates asks for their grid here. */
  children?: ReactNode;
}

function rolesIn({ stage, layout }: Results): Record<'roles' | 'main', readonly ResultRole[]> {
  if (stage === 'valuation') return { roles: VALUATION_ROLES, main: ['sample', 'value'] };
  if (!layout?.mapping.cq)
    return { roles: [...MEASUREMENT_ROLES, ...LONG_ROLES], main: ['sample'] };
  return {
    roles: [...MEASUREMENT_ROLES, ...WELL_ROLES],
    main: ['sample', 'target', 'concentration'],
  };
}

/** Shows how each column of a file of results is read, asks what is in doubt, and names what is left out. */
export function ColumnReview(props: ColumnReviewProps): ReactElement {
  const { results, tests, mayAddTests, without = [], choice, onChange, children } = props;
  const { layout, columns, questions, stage } = results;
  const t = useMessages(messages);
  const [opened, setOpened] = useState<string[]>([]);
  const open = (key: string): void => setOpened([...opened, key]);
  const answer = (key: string, value: string): void =>
    onChange({ ...choice, sheet: layout?.sheet, mapping: { ...choice.mapping, [key]: value } });
  const questionOf = ({ key }: TestColumn) =>
    questions.find((one) => one.key === key && one.reason !== 'material');
  const shown = columns.filter(
    (column) =>
      opened.includes(column.key) ||
      questionOf(column) !== undefined ||
      (column.test !== null && column.examples.length > 0),
  );
  const leftOut = columns.filter((column) => column.test === null && !questionOf(column));
  const readable = leftOut.filter(
    ({ key, examples }) => examples.length > 0 && !opened.includes(key),
  );
  const { roles, main } = rolesIn(results);

  return (
    <>
      {layout && (
        <MappingFields
          {...{ layout, main, choice, onChange }}
          roles={roles.filter((role) => !without.includes(role))}
          labelOf={(role) => t(`role.${role}`)}
          hint={t(layout.mapping.well ? 'wellsHint' : 'columnsHint')}
        />
      )}
      <section className="stack tight">
        {shown.length > 0 && <h3>{t('tests')}</h3>}
        {questions.length > 0 && (
          <Notice tone="warning">{t('open', { count: questions.length })}</Notice>
        )}
        <SheetQuestions {...{ results, tests }} onAnswer={answer} />
        {children}
        {shown.length > 0 && (
          <ul className="divided">
            {shown.map((column) => (
              <TestColumnRow
                key={column.key}
                {...{ column, tests, mayAddTests }}
                question={questionOf(column)}
                isOpen={opened.includes(column.key)}
                onOpen={() => open(column.key)}
                onAnswer={(key, value) => {
                  open(column.key);
                  answer(key, value);
                }}
              />
            ))}
          </ul>
        )}
        {leftOut.length > 0 && (
          <p className="small">
            <strong>{t('leftOut')}</strong>{' '}
            {leftOut.map(({ label }) => shorten(label, 60)).join(' · ')}
          </p>
        )}
        {stage === 'measure' && !results.wells && readable.length > 0 && (
          <SelectField
            label={t('readOne')}
            placeholder={t('choose')}
            options={readable.map(({ key, label }) => ({ value: key, label: shorten(label, 60) }))}
            value=""
            onChange={open}
          />
        )}
      </section>
    </>
  );
}
