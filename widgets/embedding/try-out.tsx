import { useState, type ReactElement } from 'react';
import {
  searchEmbedSubjects,
  type EmbedKey,
  type EmbedSubject,
} from '../../src/contract/partners/embed-access';
import { CopyBlock } from '../../src/parts/copy-block';
import { Loaded, useQuery } from '../../src/runtime';
import type { PublicWidget } from '../../src/runtime/element/widget';
import { Notice } from '../../src/ui/feedback';
import { ComboField, SelectField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { useDebounced } from '../../src/ui/use-debounced';
import { messages } from './messages';
import { Preview } from './preview';
import { abilitiesFor, pageSnippet, scopeFor, scopeKindOf, serverSnippet } from './snippets';

interface TrialProps {
  embedKey: EmbedKey;
  widget: PublicWidget;
  origin: string;
}

function Trial({
  embedKey: { _id: keyId, abilities },
  widget,
  origin,
  first,
}: TrialProps & { first: EmbedSubject }): ReactElement {
  const t = useMessages(messages);
  const { definition } = widget;
  const kind = scopeKindOf(definition);
  const [chosen, setChosen] = useState(first);
  const [typed, setTyped] = useState('');
  const found = useQuery(searchEmbedSubjects, { kind, search: useDebounced(typed) }).data;
  const subjects = [
    chosen,
    ...(found?.subjects.filter(({ value }) => value !== chosen.value) ?? []),
  ];
  const scope = scopeFor(definition, chosen.value);
  return (
    <>
      <ComboField
        label={t(`scope.${kind}`)}
        value={chosen.value}
        options={subjects.map(({ value, name, detail }) => ({
          value,
          label: detail ? `${name} · ${detail}` : name,
        }))}
        onSearch={setTyped}
        onChange={(picked) => setChosen(subjects.find(({ value }) => value === picked) ?? chosen)}
      />
      <div className="columns halves">
        <CopyBlock label={t('onPage')} text={pageSnippet(origin, definition, scope)} />
        <CopyBlock
          label={t('onServer')}
          text={serverSnippet(origin, scope, abilitiesFor(definition, abilities))}
        />
      </div>
      <p className="muted small">{t('serverHint')}</p>
      <Preview key={`${keyId} ${chosen.value}`} keyId={keyId} widget={widget} scope={scope} />
    </>
  );
}

interface TryOutProps extends Pick<TrialProps, 'origin'> {
  keys: EmbedKey[];
  widgets: readonly PublicWidget[];
}

export function TryOut({ keys, widgets, origin }: TryOutProps): ReactElement {
  const t = useMessages(messages);
  const [keyId, setKeyId] = useState('');
  const [tag, setTag] = useState<string>('edafo-results-chart');
  const key = keys.find(({ _id }) => _id === keyId) ?? keys[0];
  const offered = widgets.filter(({ definition }) =>
    key?.abilities.includes(definition.abilities.read),
  );
  const widget = offered.find(({ definition }) => definition.tag === tag) ?? offered[0];
  const query = useQuery(
    searchEmbedSubjects,
    widget ? { kind: scopeKindOf(widget.definition) } : null,
  );
  return (
    <Section title={t('tryOut')}>
      <div className="columns">
        <SelectField
          label={t('apiKey')}
          value={key?._id ?? ''}
          options={keys.map(({ _id, name }) => ({ value: _id, label: name }))}
          onChange={setKeyId}
        />
        <SelectField
          label={t('element')}
          value={widget?.definition.tag ?? ''}
          options={offered.map(({ definition }) => ({
            value: definition.tag,
            label: `<${definition.tag}>`,
          }))}
          onChange={setTag}
        />
      </div>
      {key && widget && (
        <Loaded query={query}>
          {({ subjects: [first] }) =>
            first ? (
              <Trial
                key={widget.definition.tag}
                embedKey={key}
                widget={widget}
                origin={origin}
                first={first}
              />
            ) : (
              <Notice>{t('nothingToShow')}</Notice>
            )
          }
        </Loaded>
      )}
    </Section>
  );
}
