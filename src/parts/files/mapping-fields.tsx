import { useState, type ReactElement } from 'react';
import type { Layout, LayoutChoice } from '../../domain/imports';
import { shortenerFor } from '../../domain/text';
import { Button } from '../../ui/button';
import { SelectField } from '../../ui/fields';
import { useMessages } from '../../ui/language';
import { messages } from './messages';

interface MappingFieldsProps<Role extends string> {
  layout: Layout<Role>;
  roles: readonly Role[];
  /** Shown even when they have no column. The others wait behind a button. */
  main: readonly Role[];
  labelOf: (role: Role) => string;
  hint?: string;
  choice: LayoutChoice;
  onChange: (choice: LayoutChoice) => void;
}

/** Shows which sheet, header and columns are being read, and lets the user correct each. */
export function MappingFields<Role extends string>(props: MappingFieldsProps<Role>): ReactElement {
  const { layout, roles, main, labelOf, hint, choice, onChange } = props;
  const t = useMessages(messages);
  const { sheet, headerLine } = layout;
  const [showsAll, setShowsAll] = useState(false);
  const shown = roles.filter(
    (role) => showsAll || main.includes(role) || layout.mapping[role] !== undefined,
  );
  const short = shortenerFor(
    layout.columns.map(({ label }) => label),
    60,
  );
  const columns = layout.columns.map(({ key, label }) => ({
    value: key,
    label: short(label),
  }));
  return (
    <section className="stack tight">
      <h3>{t('columns')}</h3>
      {hint && <p className="muted small">{hint}</p>}
      <div className="file-columns">
        {layout.sheets.length > 1 && (
          <SelectField
            label={t('sheet')}
            options={layout.sheets.map((name) => ({ value: name, label: name }))}
            value={choice.sheet ?? sheet}
            onChange={(name) => onChange({ sheet: name })}
          />
        )}
        <SelectField
          label={t('header')}
          options={layout.openingRows.map(({ line, text }) => ({
            value: String(line),
            label: `${line}: ${text}`,
          }))}
          value={String(choice.headerLine ?? headerLine)}
          onChange={(line) => onChange({ sheet, headerLine: Number(line) })}
        />
        {shown.map((role) => (
          <SelectField
            key={role}
            label={labelOf(role)}
            placeholder={t('noColumn')}
            options={columns}
            value={choice.mapping?.[role] ?? layout.mapping[role] ?? ''}
            onChange={(key) =>
              onChange({ sheet, headerLine, mapping: { ...choice.mapping, [role]: key } })
            }
          />
        ))}
        {shown.length < roles.length && (
          <Button onClick={() => setShowsAll(true)}>{t('moreColumns')}</Button>
        )}
      </div>
    </section>
  );
}
