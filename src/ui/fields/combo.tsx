import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { fold } from '../../domain/text';
import { common } from '../../i18n/common';
import { useMessages } from '../language';
import { useStyles } from '../styles';
import { useUniqueId } from '../use-unique-id';
import css from './combo.css?inline';
import { Field, type FieldProps, type Option } from './field';

export interface ComboOption extends Option {
  /** More words to find it by, such as its names in other languages. */
  keywords?: string;
}

interface ComboProps extends FieldProps<string> {
  options: readonly ComboOption[];
  placeholder?: string;
  /** Told what is typed, for options that come from the server. */
  onSearch?: (typed: string) => void;
}

/** Options that begin with the search come before those that only contain it. */
function matching(options: readonly ComboOption[], search: string): ComboOption[] {
  const wanted = fold(search);
  const starts = ({ label }: ComboOption): number => Number(fold(label).startsWith(wanted));
  return options
    .filter(({ label, keywords = '' }) => fold(`${label} ${keywords}`).includes(wanted))
    .sort((a, b) => starts(b) - starts(a));
}

/** One of many options, found by typing. */
export function ComboField(props: ComboProps): ReactElement {
  const { options, value, onChange, onSearch, disabled, placeholder, ...labelled } = props;
  useStyles(css);
  const c = useMessages(common);
  const listId = useUniqueId();
  const list = useRef<HTMLUListElement>(null);
  /** Null while the list is closed. */
  const [search, setSearch] = useState<string | null>(null);
  /** Text that was typed and left with no option picked. It stays, so that nobody takes it for a choice. */
  const [unpicked, setUnpicked] = useState('');
  const [active, setActive] = useState(0);
  const shown = search === null ? [] : matching(options, search);
  const chosenLabel = options.find((option) => option.value === value)?.label ?? value;

  useEffect(() => {
    list.current?.children[active]?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function look(typed: string | null): void {
    setSearch(typed);
    setUnpicked('');
    setActive(0);
    onSearch?.(typed ?? '');
  }

  function pick(option: Option | undefined): void {
    if (option) onChange(option.value);
    look(null);
  }

  function leave(option: Option | undefined): void {
    if (search === null) return;
    pick(option);
    if (!option) setUnpicked(search.trim());
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (search === null && key === 'ArrowDown') look(unpicked);
    else if (search === null) return;
    else if (key === 'ArrowDown') setActive(Math.min(active + 1, shown.length - 1));
    else if (key === 'ArrowUp') setActive(Math.max(active - 1, 0));
    else if (key === 'Enter') leave(shown[active]);
    else if (key === 'Escape') look(null);
    else return;
    event.preventDefault();
  }

  return (
    <Field {...labelled} error={unpicked ? c('pickFromList') : labelled.error}>
      {(control) => (
        <div className="combo">
          <input
            {...control}
            role="combobox"
            autoComplete="off"
            aria-autocomplete="list"
            aria-expanded={search !== null}
            aria-controls={listId}
            aria-activedescendant={shown[active] && listId + active}
            disabled={disabled}
            placeholder={(search !== null && chosenLabel) || (placeholder ?? c('search'))}
            value={search ?? (unpicked || chosenLabel)}
            data-unpicked={Boolean(unpicked || search?.trim())}
            onClick={() => search === null && look(unpicked)}
            onChange={({ currentTarget }) => {
              if (currentTarget.value === '' && value !== '') onChange('');
              look(currentTarget.value);
            }}
            onKeyDown={onKeyDown}
            onBlur={() =>
              leave(search ? shown.find(({ label }) => fold(label) === fold(search)) : undefined)
            }
          />
          <ul
            ref={list}
            id={listId}
            className="combo-list"
            role="listbox"
            aria-label={labelled.label}
            hidden={search === null}
            tabIndex={-1}
            // The input keeps the focus, or its blur would close the list before the click.
            onMouseDown={(event) => event.preventDefault()}
          >
            {shown.map((option, index) => (
              <li
                key={option.value}
                id={listId + index}
                role="option"
                aria-selected={index === active}
                onClick={() => pick(option)}
              >
                {option.label}
              </li>
            ))}
            {shown.length === 0 && (
              <li className="muted" role="option" aria-disabled aria-selected={false}>
                {c('noMatches')}
              </li>
            )}
          </ul>
        </div>
      )}
    </Field>
  );
}
