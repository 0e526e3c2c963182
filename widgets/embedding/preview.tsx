import { useState, type ReactElement } from 'react';
import { previewEmbed, type NamedScope } from '../../src/contract/partners/embed-access';
import { useRuntime, useSend } from '../../src/runtime';
import { componentOf } from '../../src/runtime/element/react';
import type { PublicWidget } from '../../src/runtime/element/widget';
import { useLanguage, useMessages } from '../../src/ui/language';
import { BarSlotContext } from '../../src/ui/layout';
import { useLatest } from '../../src/ui/use-latest';
import { messages } from './messages';

interface PreviewProps {
  keyId: string;
  widget: PublicWidget;
  scope: NamedScope;
}

/** The widget as a partner's page would have it: in a shadow root, with a real token of the key's. */
export function Preview({ keyId, widget, scope }: PreviewProps): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const { apiBase } = useRuntime().connection;
  const [Widget] = useState(() => componentOf(widget));
  const fetchToken = useLatest(() => send(previewEmbed, { keyId, scope }));
  return (
    <figure className="stack tight">
      <figcaption className="small">
        <strong>{t('preview')}</strong>
      </figcaption>
      <BarSlotContext.Provider value={null}>
        <Widget
          {...scope}
          className="embed-preview"
          apiBase={apiBase}
          lang={useLanguage()}
          theme="auto"
          fetchToken={fetchToken}
        />
      </BarSlotContext.Provider>
    </figure>
  );
}
