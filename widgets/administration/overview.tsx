import type { ReactElement } from 'react';
import { COUNTED, getOverview, SET_UP_STEPS } from '../../src/contract/operations/administration';
import { LinkButton, Loaded, useQuery, type Intent } from '../../src/runtime';
import { Badge, Notice } from '../../src/ui/feedback';
import { Circle, CircleCheck } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Section } from '../../src/ui/layout';
import { messages } from './messages';

type Step = (typeof SET_UP_STEPS)[number];

const WHERE: Record<Step, Intent> = {
  laboratory: { to: 'administration', section: 'laboratories' },
  distributor: { to: 'administration', section: 'distributors' },
  managers: { to: 'administration', section: 'users' },
  kits: { to: 'kits' },
};

function SetUp({ done }: { done: Record<Step, boolean> }): ReactElement | null {
  const t = useMessages(messages);
  const next = SET_UP_STEPS.find((step) => !done[step]);
  if (!next) return null;
  return (
    <Section title={t('setUp')}>
      <ol className="divided">
        {SET_UP_STEPS.map((step) => (
          <li key={step} className="admin-step row roomy" data-done={done[step]}>
            {done[step] ? <CircleCheck /> : <Circle />}
            <div className="grow">
              <strong>{t(`step.${step}`)}</strong>
              <p className="muted small">{t(`stepText.${step}`)}</p>
            </div>
            {done[step] && <Badge tone="good">{t('done')}</Badge>}
            {step === next && (
              <LinkButton variant="primary" intent={WHERE[step]}>
                {t('start')}
              </LinkButton>
            )}
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function Overview(): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  return (
    <Loaded query={useQuery(getOverview, {})}>
      {({ version, database, files, mail, waitingMail, mailError, counts, setUp }) => (
        <>
          {mailError && <Notice tone="danger">{t('mailFails', { cause: mailError })}</Notice>}
          <SetUp done={setUp} />
          <Section title={t('holds')}>
            <Facts
              facts={COUNTED.map((kind) => [t(`count.${kind}`), format.number(counts[kind])])}
            />
          </Section>
          <Section title={t('installation')}>
            <Facts
              facts={[
                [t('version'), version],
                [t('database'), t(`database.${database}`)],
                [t('files'), t(`files.${files}`)],
                [t('mail'), t(`mail.${mail}`)],
                [t('waitingMail'), mail === 'smtp' && format.number(waitingMail)],
              ]}
            />
          </Section>
        </>
      )}
    </Loaded>
  );
}
