import type { ReactElement } from 'react';
import { isPropertyCode } from '../../domain/readings/properties';
import { TEST_KINDS } from '../../domain/readings/reading';
import { shorten } from '../../domain/text';
import {
  answerKey,
  NO_UNIT,
  type KnownTest,
  type Question,
  type TestColumn,
} from '../../formats/results/model';
import { fileWords } from '../../i18n/files';
import { testWords } from '../../i18n/tests';
import { Button } from '../../ui/button';
import { optionsOf, SelectField } from '../../ui/fields';
import { useFormat, useMessages } from '../../ui/language';
import { usePhrases } from '../results/use-phrases';
import { messages } from './messages';
import { methodsToOffer, nameForNewTest, testsToOffer, unitsToOffer } from './options';

interface TestColumnRowProps {
  column: TestColumn;
  tests: readonly KnownTest[];
  mayAddTests?: boolean;
  question: Question | undefined;
  isOpen: boolean;
  onOpen: () => void;
  onAnswer: (key: string, value: string) => void;
}

const LEFT_OUT = 'none';

function Fields(props: TestColumnRowProps): ReactElement {
  const { column, tests, mayAddTests, question, onAnswer } = props;
  const { key, test, kind, method, unit, likely } = column;
  const t = useMessages(messages);
  const format = useFormat();
  const phrases = usePhrases();
  const labelOf = (field: 'test' | 'method' | 'unit'): string =>
    t('fieldOf', { field: t(`role.${field}`), column: shorten(column.label, 30) });
  const first = test ?? likely;
  const ownName = mayAddTests ? nameForNewTest(column.label) : null;
  const added = ownName
    ? TEST_KINDS.map((one) => ({
        value: `${one}:${ownName}`,
        label: t(`add.${one}`, { name: ownName }),
      }))
    : [];
  const offered = testsToOffer([
    ...(first && first !== ownName ? [{ test: first, kind }] : []),
    ...tests,
  ]);
  const mayLackUnit = test !== null && !isPropertyCode(test) && !column.isCq;
  const unread = question ? '' : LEFT_OUT;
  return (
    <div className="file-columns">
      <SelectField
        label={labelOf('test')}
        placeholder={!test && question ? t('choose') : undefined}
        options={[
          { value: LEFT_OUT, label: t('leaveOut') },
          ...added,
          ...offered.map((one) => ({ value: `${one.kind}:${one.test}`, label: phrases.name(one) })),
        ]}
        value={test ? `${kind}:${test}` : unread}
        onChange={(value) => onAnswer(answerKey('test', key), value === LEFT_OUT ? '' : value)}
      />
      {test && (
        <SelectField
          label={labelOf('method')}
          placeholder={t('noMethod')}
          options={optionsOf(methodsToOffer(method, tests), phrases.method)}
          value={method}
          onChange={(value) => onAnswer(answerKey('method', key), value)}
        />
      )}
      {test && (unit !== '' || mayLackUnit) && (
        <SelectField
          label={labelOf('unit')}
          placeholder={t('choose')}
          options={[
            ...optionsOf(unitsToOffer({ test, kind }, unit ?? likely, tests), format.unit),
            ...(mayLackUnit ? [{ value: NO_UNIT, label: t('noUnit') }] : []),
          ]}
          value={unit === '' ? NO_UNIT : (unit ?? '')}
          onChange={(value) => onAnswer(answerKey('unit', key), value)}
        />
      )}
    </div>
  );
}

/** One column: what it is read as, a few of its values, and its question or a way to change it. */
export function TestColumnRow(props: TestColumnRowProps): ReactElement {
  const { column, question, isOpen, onOpen } = props;
  const { label, test, kind, method, unit, material, isCq, likely, examples } = column;
  const [t, f, names] = [useMessages(messages), useMessages(fileWords), useMessages(testWords)];
  const format = useFormat();
  const phrases = usePhrases();
  const readAs =
    test &&
    [
      phrases.name({ test, kind }),
      phrases.method(method),
      material === 'plant' && names('material.plant'),
      isCq ? 'Cq' : format.unit(unit ?? ''),
    ]
      .filter(Boolean)
      .join(', ');
  const guess = likely && (test ? format.unit(likely) : phrases.name({ test: likely, kind }));
  const isEditing = isOpen || question !== undefined;
  return (
    <li className="stack tight">
      <div className="row">
        <div className="grow">
          <strong>{shorten(label, 60)}</strong>
          {readAs && ` → ${readAs}`}
          <p className="muted small">{examples.join(' · ')}</p>
        </div>
        {!isEditing && (
          <Button aria-label={t('changeOf', { column: label })} onClick={onOpen}>
            {t('change')}
          </Button>
        )}
      </div>
      {question && (
        <p className="small">
          <strong>{f(`question.${question.reason}`)}</strong>{' '}
          {guess && t('likely', { answer: guess })}
        </p>
      )}
      {isEditing && <Fields {...props} />}
    </li>
  );
}
