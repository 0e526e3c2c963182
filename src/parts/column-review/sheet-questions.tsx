import type { ReactElement } from 'react';
import { MATERIALS } from '../../domain/readings/reading';
import {
  answerKey,
  DEPTH_UNITS,
  type KnownTest,
  type Question,
  type Results,
} from '../../formats/results/model';
import { DATE_ORDERS } from '../../formats/tables/dates';
import { fileWords } from '../../i18n/files';
import { testWords } from '../../i18n/tests';
import { SelectField } from '../../ui/fields';
import { useMessages } from '../../ui/language';
import { messages } from './messages';
import { unitsToOffer } from './options';

interface SheetQuestionsProps {
  results: Results;
  tests: readonly KnownTest[];
  onAnswer: (key: string, value: string) => void;
}

/** The questions that are not about one test's column. One that was answered stays, so that it can be changed. */
export function SheetQuestions({ results, tests, onAnswer }: SheetQuestionsProps): ReactElement {
  const { questions, answers, layout } = results;
  const [t, f, names] = [useMessages(messages), useMessages(fileWords), useMessages(testWords)];

  function field(
    reason: Question['reason'],
    options: [string, string][],
    column?: string,
  ): ReactElement | null {
    const key = column === undefined ? reason : answerKey('unit', column);
    const asked = questions.find((one) => one.reason === reason && one.key === (column ?? one.key));
    if (!asked && !answers[key]) return null;
    const about = layout?.columns.find((one) => one.key === column)?.label;
    const question = f(`question.${reason}`);
    return (
      <SelectField
        label={about ? t('fieldOf', { field: about, column: question }) : question}
        placeholder={t('choose')}
        options={options.map(([value, label]) => ({ value, label }))}
        value={answers[key] ?? ''}
        onChange={(value) => onAnswer(key, value)}
      />
    );
  }
  const concentration = layout?.mapping.concentration;
  const units = unitsToOffer({ test: '', kind: 'threat' }, null, tests);
  return (
    <>
      {field(
        'material',
        MATERIALS.map((one) => [one, names(`material.${one}`)]),
      )}
      {field(
        'date_order',
        DATE_ORDERS.map((one) => [one, t(`option.${one}`)]),
      )}
      {field(
        'depth_unit',
        DEPTH_UNITS.map((one) => [one, t(`option.${one}`)]),
      )}
      {concentration &&
        field(
          'unit',
          units.map((one) => [one, one]),
          concentration,
        )}
    </>
  );
}
