import { useEffect, useRef, type ReactElement } from 'react';
import { ATTENTION_VIEWS, type AttentionView } from '../../src/domain/attention';
import { attentionWords } from '../../src/i18n/attention';
import type { Tone } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

const TONES: Partial<Record<AttentionView, Tone>> = {
  high: 'danger',
  rising: 'warning',
  unadvised: 'danger',
  asked: 'info',
};

interface ViewTilesProps {
  view: AttentionView;
  counts: Record<AttentionView, number> | undefined;
  onChange: (view: AttentionView) => void;
}

export function ViewTiles({ view, counts, onChange }: ViewTilesProps): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(attentionWords);
  const format = useFormat();
  const row = useRef<HTMLDivElement>(null);

  // Not `scrollIntoView`, which would move the page as well.
  useEffect(() => {
    const chosen = row.current?.querySelector<HTMLElement>('[aria-pressed="true"]');
    if (chosen) row.current?.scrollTo({ left: chosen.offsetLeft - chosen.offsetWidth });
  }, [view]);

  return (
    <div ref={row} className="view-tiles" role="group" aria-label={t('views')} part="views">
      {ATTENTION_VIEWS.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === view}
          data-tone={counts?.[name] ? TONES[name] : 'neutral'}
          onClick={() => onChange(name)}
        >
          <strong className="figures">{counts ? format.number(counts[name]) : '–'}</strong>{' '}
          {word(`view.${name}`)}
        </button>
      ))}
    </div>
  );
}
