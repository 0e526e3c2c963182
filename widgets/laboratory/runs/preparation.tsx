import type { ReactElement } from 'react';
import { numberToTyped } from '../../../src/domain/numbers';
import { recordOf } from '../../../src/domain/records';
import type { Preparation } from '../../../src/domain/runs/amounts';
import type { Bound } from '../../../src/runtime';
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

interface PreparationProps {
  form: { field: (part: Part, path: string) => Bound<string> };
}

export function PreparationFields({ form }: PreparationProps): ReactElement {
  const t = useMessages(messages);
  return (
    <div className="stack tight">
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
