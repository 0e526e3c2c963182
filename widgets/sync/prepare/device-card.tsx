import { useEffect, type ReactElement } from 'react';
import type { DeviceStatus } from '../../../src/client/persistence';
import type { Query } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { useLanguage, useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { sizeIn } from '../format';
import { messages } from '../messages';

/** The app is fetched in the background, and the browser may take its time over persistence. */
const RECHECK_MS = 2000;
/** About a long day of photos, with room for each sample to be copied into the outbox. */
const LOW_BYTES = 200_000_000;

/** Whether this device can be trusted with a day's work. */
export function DeviceCard({
  query: { data, retry },
}: {
  query: Query<DeviceStatus>;
}): ReactElement | null {
  const t = useMessages(messages);
  const language = useLanguage();
  useEffect(() => {
    const timer = setInterval(retry, RECHECK_MS);
    return () => clearInterval(timer);
  }, [retry]);
  if (!data) return null;

  const { appKept, persistent, usage, quota } = data;
  const free = usage === null || quota === null ? null : Math.max(0, quota - usage);
  return (
    <Section title={t('device')}>
      <Notice tone={appKept ? 'good' : 'warning'}>{t(appKept ? 'appKept' : 'appNotKept')}</Notice>
      <Notice tone={persistent ? 'good' : 'warning'}>
        {t(persistent ? 'persistent' : 'notPersistent')}
      </Notice>
      {free !== null && free < LOW_BYTES && <Notice tone="danger">{t('lowSpace')}</Notice>}
      {free !== null && (
        <p className="muted small">
          {t('space', { used: sizeIn(language, usage ?? 0), free: sizeIn(language, free) })}
        </p>
      )}
    </Section>
  );
}
