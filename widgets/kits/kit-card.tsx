import type { ReactElement } from 'react';
import type { StockedKit } from '../../src/contract/sampling/kit-stock';
import { formatKitCode } from '../../src/domain/kits';
import { kitWords } from '../../src/i18n/kits';
import { CheckField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface KitCardProps {
  kit: StockedKit;
  chosen: boolean;
  onChoose: (chosen: boolean) => void;
}

export function KitCard({ kit, chosen, onChoose }: KitCardProps): ReactElement {
  const t = useMessages(messages);
  const k = useMessages(kitWords);
  const code = formatKitCode(kit.code);
  const details = [k(`type.${kit.kitType}`), kit.holder?.name ?? t('noHolder'), kit.voidReason];
  return (
    <li className="card kit-card figures" data-chosen={chosen}>
      {kit.status === 'void' ? (
        <p className="kit-void">{code}</p>
      ) : (
        <CheckField label={code} value={chosen} onChange={onChoose} />
      )}
      <p className="muted small">{details.filter(Boolean).join(' · ')}</p>
    </li>
  );
}
