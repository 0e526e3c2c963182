import type { ReactElement } from 'react';
import { Link, useOutbox } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { CloudUpload, TriangleAlert } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** On every screen for as long as anything is unsent: how much, and whether it needs the user. */
export function UnsentButton(): ReactElement | null {
  const t = useMessages(messages);
  const items = useOutbox((state) => state.items) ?? [];
  if (items.length === 0) return null;
  const refused = items.filter(({ status }) => status === 'refused').length;
  const words = [
    t('unsent', { count: items.length }),
    refused > 0 && t('refused', { count: refused }),
  ];
  return (
    <Link
      className="unsent-button"
      intent={{ to: 'unsent' }}
      label={words.filter(Boolean).join(', ')}
    >
      <Badge
        tone={refused > 0 ? 'danger' : 'warning'}
        icon={refused > 0 ? TriangleAlert : CloudUpload}
      >
        {items.length}
      </Badge>
    </Link>
  );
}
