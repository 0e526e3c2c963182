import type { ReactElement } from 'react';
import type { Outcome } from '../../contract/advice/outcome';
import { hasControl } from '../../domain/trials/model';
import { describeWorth } from '../../i18n/trials/asides';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/feedback';
import { Pencil } from '../../ui/icons';
import { Section } from '../../ui/layout';
import { useWording } from './use-wording';

/** The difference in yield, and its value beside the treatment's cost. */
export function Worth({
  outcome,
  onPrices,
}: {
  outcome: Outcome;
  onPrices?: () => void;
}): ReactElement {
  const wording = useWording(outcome);
  const { t } = wording;
  const { yields, prices } = outcome;
  const isControlled = hasControl(outcome);
  if (!yields) {
    return (
      <Section title={t('worth')}>
        <p className="muted">{t(isControlled ? 'noYields' : 'noYieldsAlone')}</p>
      </Section>
    );
  }
  const { rows, caveats } = describeWorth(wording, yields, prices, isControlled);
  return (
    <Section
      title={t('worth')}
      aside={
        onPrices && (
          <Button icon={Pencil} onClick={onPrices}>
            {t('setPrices')}
          </Button>
        )
      }
    >
      <ul className="divided">
        {rows.map(({ label, value, note }) => (
          <li key={label}>
            <p className="row apart">
              <span className="grow">{label}</span>
              <strong className="figures">{value}</strong>
            </p>
            <p className="muted small">{note}</p>
          </li>
        ))}
      </ul>
      {caveats.length > 0 && <Notice>{caveats.join(' ')}</Notice>}
      {onPrices && prices.cropPrice === null && <p className="muted">{t('needsPrice')}</p>}
    </Section>
  );
}
