import type { ReactElement } from 'react';
import type { AttentionRow } from '../../src/contract/results/attention';
import { treatmentIntent } from '../../src/parts/advice/treatment-intent';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { LinkButton, useAccess, useNavigation, type Intent } from '../../src/runtime';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** Imported history has no page of its own, and is read on its area's. */
export function resultIntent({ areaId, folio, sampleId }: AttentionRow): Intent {
  return folio && sampleId ? { to: 'result', folio, sampleId } : { to: 'area-profile', areaId };
}

/** Why the area is listed or what is in hand, and the way to what it needs. */
export function NextStep({ row }: { row: AttentionRow }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const phrases = usePhrases();
  const { can } = useAccess();
  const { reaches } = useNavigation();
  const { areaId, name, reading, nextStep, protocolId, dueDate, asked } = row;
  const title = reading ? `${phrases.title(reading)}, ${name}` : name;
  const intents: Record<typeof nextStep, Intent | false> = {
    advise: can('writeAdvice') && resultIntent(row),
    sample: can('fieldWork') && { to: 'territory', areaId },
    propose: can('priceProposals') && treatmentIntent(areaId, title, reading?.organismType),
    follow: protocolId !== null && { to: 'protocol', protocolId },
    none: false,
  };
  const own = intents[nextStep];
  const isOffered = own !== false && reaches?.(own) !== false;
  const notes = [
    ...asked.map((kind) => t(`asked.${kind}`)),
    row.isRejected && t('rejected'),
    dueDate && t('due', { date: format.day(dueDate) }),
    row.isAdvised && t('advised'),
    row.hasProtocol && t('hasProtocol'),
  ];

  return (
    <div className="attention-step">
      {isOffered ? (
        <LinkButton
          variant={nextStep === 'advise' && row.level === 'high' ? 'primary' : 'plain'}
          intent={own}
        >
          {t(`step.${nextStep}`)}
        </LinkButton>
      ) : (
        // Somebody else's step is named, and this user can still read what it is about.
        nextStep !== 'none' && <strong className="small">{t(`needs.${nextStep}`)}</strong>
      )}
      <p className="muted small">{notes.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
