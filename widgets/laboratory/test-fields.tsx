import { useId, type ReactElement } from 'react';
import { METHOD_CODES } from '../../src/domain/readings/methods';
import { TEXTURE_CLASSES } from '../../src/domain/readings/textures';
import { UNITS } from '../../src/domain/readings/units';
import { resultWords } from '../../src/i18n/results';
import { testWords } from '../../src/i18n/tests';
import { TextField } from '../../src/ui/fields';
import type { TextFieldProps } from '../../src/ui/fields/text';
import { useFormat, useMessages } from '../../src/ui/language';

type Props = Omit<TextFieldProps, 'label'>;

/** Free text, with the usual answers offered. */
function SuggestingField({
  suggestions,
  ...props
}: TextFieldProps & { suggestions: string[] }): ReactElement {
  const id = useId();
  return (
    <div>
      <TextField {...props} list={id} />
      <datalist id={id}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </div>
  );
}

/** A unit that we know is shown in the reader's language, and held in its usual spelling. */
export function UnitField({ value, onChange, ...props }: Props): ReactElement {
  const r = useMessages(resultWords);
  const format = useFormat();
  return (
    <SuggestingField
      {...props}
      label={r('unit')}
      value={UNITS.includes(value) ? format.unit(value) : value}
      suggestions={UNITS.map(format.unit)}
      onChange={(typed) => onChange(UNITS.find((unit) => format.unit(unit) === typed) ?? typed)}
    />
  );
}

export function MethodField({ value, ...props }: Props): ReactElement {
  const r = useMessages(resultWords);
  const names = useMessages(testWords);
  const code = METHOD_CODES.find((known) => known === value);
  return (
    <SuggestingField
      {...props}
      label={r('column.method')}
      value={code ? names(`method.${code}`) : value}
      suggestions={METHOD_CODES.map((known) => names(`method.${known}`))}
    />
  );
}

export function TextureField(props: Props): ReactElement {
  const r = useMessages(resultWords);
  const names = useMessages(testWords);
  const suggestions = TEXTURE_CLASSES.map((texture) => names(`texture.${texture}`));
  return <SuggestingField {...props} label={r('texture')} suggestions={suggestions} />;
}
