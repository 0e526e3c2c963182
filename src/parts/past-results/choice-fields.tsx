import type { ReactElement } from 'react';
import { localDay } from '../../domain/dates';
import { DateField, SelectField } from '../../ui/fields';
import { useMessages } from '../../ui/language';
import { DepthField } from '../samples/depth-field';
import { messages } from './messages';
import type { Choices, Survey } from './plan';
import { kindOfOrganism, ORGANISM_KINDS, organismKey } from './values';

interface ChoiceFieldsProps {
  survey: Survey;
  choices: Choices;
  /** A date or a depth may be in the file, and only in doubt. */
  hasQuestions: boolean;
  onChange: (changes: Partial<Choices>) => void;
}

const LEFT_OUT = 'leftOut';

/** Asks for whatever the file does not say. */
export function ChoiceFields({
  survey,
  choices,
  hasQuestions,
  onChange,
}: ChoiceFieldsProps): ReactElement {
  const t = useMessages(messages);
  const rows = hasQuestions ? [] : survey.places.flatMap((place) => place.rows);
  const kinds = [
    ...ORGANISM_KINDS.map((value) => ({ value, label: t(`kind.${value}`) })),
    { value: LEFT_OUT, label: t('leaveOut') },
  ];
  return (
    <>
      {survey.clients.length > 0 && (
        <SelectField
          label={t('client')}
          hint={t('clientHint')}
          options={survey.clients.map((name) => ({ value: name, label: name }))}
          value={choices.client}
          onChange={(client) => onChange({ client })}
        />
      )}
      {rows.some(({ date }) => !date) && (
        <DateField
          label={t('date')}
          hint={t(rows.some(({ year }) => year) ? 'yearHint' : 'dateHint')}
          max={localDay()}
          value={choices.date}
          onChange={(date) => onChange({ date })}
        />
      )}
      {rows.some(({ depth }) => !depth) && (
        <DepthField
          optional
          hint={t('depthHint')}
          value={choices.depth}
          onChange={(depth) => onChange({ depth })}
        />
      )}
      {survey.organisms.length > 0 && (
        <section className="stack tight">
          <h3>{t('organisms')}</h3>
          <div className="file-columns">
            {survey.organisms.map((name) => {
              const kind = kindOfOrganism(name, choices.answers);
              return (
                <SelectField
                  key={name}
                  label={name}
                  options={kinds}
                  value={kind === '' ? LEFT_OUT : (kind ?? '')}
                  onChange={(chosen) =>
                    onChange({
                      answers: {
                        ...choices.answers,
                        [organismKey(name)]: chosen === LEFT_OUT ? '' : chosen,
                      },
                    })
                  }
                />
              );
            })}
          </div>
        </section>
      )}
    </>
  );
}
