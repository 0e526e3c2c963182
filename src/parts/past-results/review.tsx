import { useMemo, useState, type ReactElement } from 'react';
import type { LayoutChoice } from '../../domain/imports';
import type { Results } from '../../formats/results/model';
import { LoadFailure, useAction } from '../../runtime';
import { Notice } from '../../ui/feedback';
import { TextField } from '../../ui/fields';
import { useMessages } from '../../ui/language';
import { ColumnReview } from '../column-review/column-review';
import { GridField } from '../files/grid-field';
import { ImportActions } from '../files/import-actions';
import { ProblemList } from '../files/problem-list';
import { RemarkList } from '../files/remark-list';
import { useKeptChoices } from '../files/use-kept-choices';
import { historyBatches } from './batches';
import { ChoiceFields } from './choice-fields';
import { messages } from './messages';
import { PlaceList } from './place-list';
import type { NamedArea } from './places';
import { layoutOf, NO_CHOICES, planOf, surveyOf, type Choices } from './plan';
import { TallyNotice } from './tally-notice';
import { useSending } from './use-sending';
import { useTally, type Tally } from './use-tally';

interface ReviewProps {
  clientId: string;
  file: File | null;
  results: Results;
  areas: readonly NamedArea[];
  choice: LayoutChoice;
  isReading: boolean;
  onChoice: (choice: LayoutChoice) => void;
  onSending: (isSending: boolean) => void;
  onDone: (tally: Tally) => void;
  onClose: () => void;
}

/** One file, from its questions to its last batch. */
export function Review(props: ReviewProps): ReactElement {
  const { clientId, results, choice, isReading, onChoice, onSending, onDone } = props;
  const t = useMessages(messages);
  const [source, setSource] = useState('');
  const [own, setOwn] = useState(NO_CHOICES);
  useKeptChoices({
    keptAs: ['history-choices', clientId],
    file: props.file,
    blank: { source: '', own: NO_CHOICES },
    choices: { source, own },
    restore(kept) {
      setSource(kept.source);
      setOwn(kept.own);
    },
  });
  // A weak signal reloads the areas, which would make an import that is under way start again.
  const [heldAreas, holdAreas] = useState<ReviewProps['areas'] | null>(null);
  const areas = heldAreas ?? props.areas;
  function change(changes: Partial<Choices>): void {
    setOwn({ ...own, ...changes });
    holdAreas(null);
  }
  const choices = useMemo(
    () => ({ ...own, answers: { ...results.answers, ...own.answers } }),
    [own, results],
  );
  const survey = useMemo(() => surveyOf(results, areas, own.client), [results, areas, own.client]);
  const plan = useMemo(
    () => planOf(results, survey, areas, choices),
    [results, survey, areas, choices],
  );
  const batches = useMemo(() => historyBatches(plan.rows), [plan]);
  const tally = useTally(clientId, batches);
  const sending = useSending(batches);

  const save = useAction(async () => {
    holdAreas(areas);
    onSending(true);
    const details = { client: clientId, source, layout: layoutOf(results, own) };
    const sent = await sending.send(details).finally(() => onSending(false));
    if (sent) onDone(sent);
  });

  const asksForGrid =
    results.answers.grid || results.questions.some(({ reason }) => reason === 'grid');
  const count = tally.data?.count ?? 0;
  const need = plan.need ?? (count > 0 && !source.trim() ? 'source' : undefined);
  const hasStopped = sending.progress !== null && !save.busy;
  const label = count > 0 ? t('importCount', { count }) : t('import');

  return (
    <>
      <fieldset className="stack" disabled={save.busy}>
        <TextField
          label={t('source')}
          hint={t('sourceHint')}
          maxLength={200}
          value={source}
          onChange={setSource}
        />
        <ProblemList problems={results.problems} />
        <RemarkList remarks={results.remarks} />
        <ColumnReview mayAddTests tests={[]} {...{ results, choice }} onChange={onChoice}>
          {asksForGrid && (
            <GridField
              value={results.answers.grid ?? ''}
              onChange={(grid) => onChoice({ ...choice, mapping: { ...choice.mapping, grid } })}
            />
          )}
        </ColumnReview>
        <ChoiceFields
          {...{ survey, choices }}
          hasQuestions={results.questions.length > 0}
          onChange={change}
        />
        {survey.places.length > 0 && (
          <PlaceList
            {...{ clientId, areas }}
            places={survey.places}
            answers={choices.answers}
            onChange={(answers) => change({ answers })}
          />
        )}
      </fieldset>
      {!plan.need && tally.data && <TallyNotice tally={tally.data} />}
      {!plan.need &&
        !tally.data &&
        (tally.error ? <LoadFailure query={tally} /> : <Notice>{t('counting')}</Notice>)}
      {hasStopped && <Notice tone="warning">{t('stopped')}</Notice>}
      <ImportActions
        label={hasStopped ? t('goOn') : label}
        note={need && t(`need.${need}`, { line: plan.line ?? 0 })}
        action={save}
        disabled={isReading || need !== undefined || count === 0}
        progress={sending.progress}
        onClose={props.onClose}
      />
    </>
  );
}
