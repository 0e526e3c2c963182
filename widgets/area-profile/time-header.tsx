import type { ReactElement } from 'react';
import type { AreaProfileData } from '../../src/contract/results/area-profile';
import { describeApplication } from '../../src/i18n/applied';
import { LOCALES } from '../../src/i18n/format';
import { resultWords } from '../../src/i18n/results';
import { useCropName } from '../../src/parts/crops';
import { IconButton } from '../../src/ui/button';
import { ChevronLeft, ChevronRight } from '../../src/ui/icons';
import { useFormat, useLanguage, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { appliedBefore, monthTicks, type Period } from './period';
import { Track, type View } from './track';

function Months({ period }: { period: Period }): ReactElement {
  const locale = LOCALES[useLanguage()];
  const months = new Intl.DateTimeFormat(locale, { month: 'short', timeZone: 'UTC' });
  return (
    <div className="time-lane muted">
      {monthTicks(period).map((day) => (
        <span key={day} className="month" style={{ left: `${period.place(day)}%` }}>
          {day.endsWith('-01-01') ? day.slice(0, 4) : months.format(new Date(day))}
        </span>
      ))}
    </div>
  );
}

/** Stays in view over the rows: the chosen sample, the months, the crops and the applications. */
export function TimeHeader({
  crops,
  ...view
}: View & Pick<AreaProfileData, 'crops'>): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const r = useMessages(resultWords);
  const cropName = useCropName();
  const { period, chosen, onChoose } = view;
  const { occasions, applications, place, from, to } = period;
  const grown = crops.filter(({ plantDate, harvestDate }) => plantDate < to && harvestDate > from);
  const { day, sources = [] } = occasions[chosen] ?? {};
  return (
    <div className="time-row time-header">
      <div className="row apart">
        <IconButton
          icon={ChevronLeft}
          label={t('earlier')}
          disabled={chosen === 0}
          onClick={() => onChoose(chosen - 1)}
        />
        <p className="chosen-sample" aria-live="polite">
          <span className="muted small">
            {t('sampleOf', { number: chosen + 1, total: occasions.length })}
          </span>
          <strong>{day && format.day(day)}</strong>
          {sources.length > 0 && (
            <span className="muted small">{r('imported', { source: sources.join(', ') })}</span>
          )}
        </p>
        <IconButton
          icon={ChevronRight}
          label={t('later')}
          disabled={chosen === occasions.length - 1}
          onClick={() => onChoose(chosen + 1)}
        />
      </div>
      <Track {...view}>
        <Months period={period} />
        <div className="time-lane">
          {grown.map(({ _id, crop, plantDate, harvestDate }) => (
            <span
              key={_id}
              className="crop-band truncate"
              style={{ left: `${place(plantDate)}%`, right: `${100 - place(harvestDate)}%` }}
            >
              {cropName(crop)}
            </span>
          ))}
        </div>
        {applications.length > 0 && (
          <div className="time-lane">
            {applications.map(({ _id, date, ...what }) => (
              <span
                key={_id}
                className="time-mark"
                data-kind="application"
                title={`${format.day(date)}: ${describeApplication(format, what)}`}
                style={{ left: `${place(date)}%`, top: '50%' }}
              />
            ))}
          </div>
        )}
      </Track>
    </div>
  );
}

/** What was applied on the way to the chosen sample, which is what its changes may follow from. */
export function Applied({ period, chosen }: View): ReactElement | null {
  const t = useMessages(messages);
  const format = useFormat();
  const applied = appliedBefore(period, chosen);
  if (period.applications.length === 0) return null;
  return (
    <div className="applied small" data-tone="info">
      <strong>{t(applied.length > 0 ? 'appliedBefore' : 'nothingApplied')}</strong>
      {applied.map(({ _id, date, ...what }) => (
        <p key={_id} className="clamped">
          {format.day(date)}: {describeApplication(format, what)}
        </p>
      ))}
    </div>
  );
}
