import type { ReactElement } from 'react';
import { numberToTyped } from '../../../src/domain/numbers';
import { recordOf } from '../../../src/domain/records';
import type { Preparation } from '../../../src/domain/runs/amounts';
import type { Bound } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { NumberField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

export const PARTS = ['mass', 'elution', 'template', 'dilution'] as const;
type Part = (typeof PARTS)[number];
export type TypedPreparation = Record<Part, string>;

export function typedPreparation(preparation: Preparation | null): TypedPreparation {
  return recordOf(PARTS, (part) => numberToTyped(preparation?.[part]));
}

/** Nothing when it was left blank. An extract is undiluted unless it says otherwise. */
export function preparationOf(typed: TypedPreparation): TypedPreparation | undefined {
  const { mass, elution, template, dilution } = typed;
  const isBlank = [mass, elution, template].every((part) => part.trim() === '');
  return isBlank ? undefined : { mass, elution, template, dilution: dilution.trim() || '1' };
}

/** All four figures on one line. */
export function usePreparationText(): (typed: TypedPreparation) => string {
  const t = useMessages(messages);
  return (typed) =>
    t(
      'preparationText',
      recordOf(PARTS, (part) => typed[part].trim() || '?'),
    );
}

interface PreparationProps {
  form: {
    field: (part: Part, path: string) => Bound<string>;
    set: (values: TypedPreparation) => void;
  };
  /** The last run's. It is offered and never assumed, since a wrong figure scales every amount. */
  last?: Preparation | null;
}

export function PreparationFields({ form, last }: PreparationProps): ReactElement {
  const t = useMessages(messages);
  const textOf = usePreparationText();
  return (
    <div className="stack tight">
      {last && (
        <div className="row wrap">
          <Button onClick={() => form.set(typedPreparation(last))}>{t('useLast')}</Button>
          <p className="muted small">{textOf(typedPreparation(last))}</p>
        </div>
      )}
      <div className="columns pair">
        {PARTS.map((part) => (
          <NumberField
            key={part}
            {...form.field(part, `preparation.${part}`)}
            label={t(part)}
            placeholder={part === 'dilution' ? '1' : undefined}
          />
        ))}
      </div>
      <p className="muted small">{t('preparationHint')}</p>
    </div>
  );
}
