import { useState, type ReactElement } from 'react';
import type { AreaProfileData } from '../../src/contract/results/area-profile';
import { daysBetween } from '../../src/domain/dates';
import { SOIL_TESTS } from '../../src/domain/results';
import { neverDetected, trendsOf } from '../../src/domain/trends';
import { resultWords } from '../../src/i18n/results';
import { useCsvExport } from '../../src/parts/results/use-csv-export';
import { Button } from '../../src/ui/button';
import { ChoiceField } from '../../src/ui/fields/choice';
import { Sheet } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { Legend } from './legend';
import { messages } from './messages';
import { periodOf, YEAR } from './period';
import { Applied, TimeHeader } from './time-header';
import css from './timeline.css?inline';
import { OrganismTrend, SoilTrend } from './trend-rows';
import { TrendTable } from './trend-table';

const loadWriter = () => import('../../src/formats/csv');

function ExportButton({ profile }: { profile: AreaProfileData }): ReactElement {
  const r = useMessages(resultWords);
  const { soilArea, measurements, samples } = profile;
  const csv = useCsvExport(`edafo-${soilArea.name}.csv`, loadWriter, () =>
    measurements.map((measurement) => {
      const { folio, date } = measurement;
      const crop = samples.find(({ _id }) => _id === measurement.sample)?.crop ?? '';
      return { folio, date, name: soilArea.name, crop, measurement };
    }),
  );
  return (
    <Button icon={Sheet} busy={csv.busy} onClick={csv.run}>
      {r('exportCsv')}
    </Button>
  );
}

/** Each organism and soil test over time, under the crops and applications of the same days. */
export function Timeline({ profile }: { profile: AreaProfileData }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  const [span, setSpan] = useState<'all' | 'year'>('all');
  const [chosenId, setChosenId] = useState<string>();

  const whole = periodOf(profile);
  const period = span === 'year' ? periodOf(profile, YEAR) : whole;
  const { measurements } = period;
  const found = measurements.findIndex(({ sample }) => sample === chosenId);
  const view = {
    period,
    chosen: found < 0 ? measurements.length - 1 : found,
    onChoose: (index: number) => setChosenId(measurements[index]?.sample),
  };
  const readings = measurements.map(({ microbiological }) => microbiological);
  const trends = trendsOf(readings);
  const absent = neverDetected(readings);
  const tests = SOIL_TESTS.filter((test) => measurements.some((one) => one.pCTests[test] !== null));

  return (
    <Section title={t('overTime')} aside={<ExportButton profile={profile} />}>
      {daysBetween(whole.from, whole.to) > 1.5 * YEAR && (
        <ChoiceField
          label={t('period')}
          hideLabel
          value={span}
          options={(['all', 'year'] as const).map((value) => ({ value, label: t(value) }))}
          onChange={setSpan}
        />
      )}
      <Legend hasApplications={period.applications.length > 0} trends={trends} />
      <div className="timeline" part="chart">
        <TimeHeader {...view} crops={profile.crops} />
        <Applied {...view} />
        {(['threats', 'beneficials'] as const).map((group) => {
          const own = trends.filter((trend) => trend.group === group);
          return (
            <div key={group}>
              {own.length > 0 && <h3>{r(`group.${group}`)}</h3>}
              {own.map((trend) => (
                <OrganismTrend key={`${trend.name} ${trend.unit}`} {...view} trend={trend} />
              ))}
            </div>
          );
        })}
        {tests.length > 0 && <h3>{r('soil')}</h3>}
        {tests.map((test) => (
          <SoilTrend key={test} {...view} test={test} />
        ))}
      </div>
      {absent.length > 0 && (
        <p className="small">
          <strong>{t('neverDetected')}</strong> <em>{format.list(absent)}</em>
        </p>
      )}
      {measurements.length === 1 && <p className="muted small">{t('oneResult')}</p>}
      <TrendTable measurements={measurements} trends={trends} tests={tests} />
    </Section>
  );
}
