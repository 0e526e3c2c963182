import { useMemo, useState, type ReactElement } from 'react';
import { getAreaProfile, type AreaProfileData } from '../../src/contract/results/area-profile';
import { daysBetween } from '../../src/domain/dates';
import { groupProperties } from '../../src/domain/readings/grouping';
import type { TestKind } from '../../src/domain/readings/reading';
import { neverFound, trendsOf, wasEverFound, type Trend } from '../../src/domain/readings/trends';
import { common } from '../../src/i18n/common';
import { resultWords } from '../../src/i18n/results';
import { testWords } from '../../src/i18n/tests';
import { useCsvExport } from '../../src/parts/results/use-csv-export';
import { useDownload, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { ChoiceField } from '../../src/ui/fields/choice';
import { Download, Sheet } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { Legend } from './legend';
import { messages } from './messages';
import { periodOf, visitsOn, YEAR } from './period';
import { readingsOf, type AreaReading } from './readings';
import { Applied, TimeHeader } from './time-header';
import css from './timeline.css?inline';
import { TrendRow } from './trend-row';
import { TrendTable } from './trend-table';

type AreaTrend = Trend<AreaReading>;

/** Keeps a test's series together, from the surface down. */
function byDepth({ subject: a }: AreaTrend, { subject: b }: AreaTrend): number {
  return a.test.localeCompare(b.test) || (a.depth?.top ?? -1) - (b.depth?.top ?? -1);
}

function ExportButtons({ profile }: { profile: AreaProfileData }): ReactElement {
  const r = useMessages(resultWords);
  const c = useMessages(common);
  const send = useSend();
  const { soilArea, results, samples } = profile;
  const csv = useCsvExport(`edafo-${soilArea.name}.csv`, () =>
    results.map((result) => {
      const crop = samples.find(({ _id }) => _id === result.sample)?.crop ?? '';
      return { ...result, name: soilArea.name, crop };
    }),
  );
  const pdf = useDownload(
    `edafo-${soilArea.name}.pdf`,
    async () => (await send(getAreaProfile, { areaId: soilArea._id })).urlPdf,
  );
  return (
    <div className="row wrap">
      <Button icon={Download} busy={pdf.busy} onClick={pdf.run}>
        {c('downloadPdf')}
      </Button>
      <Button icon={Sheet} busy={csv.busy} onClick={csv.run}>
        {r('exportCsv')}
      </Button>
    </div>
  );
}

/** Each organism and soil test over time, under the crops and applications of the same days. */
export function Timeline({ profile }: { profile: AreaProfileData }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const names = useMessages(testWords);
  const format = useFormat();
  const [span, setSpan] = useState<'all' | 'year'>('all');
  const [chosenDate, setChosenDate] = useState<string>();

  const whole = periodOf(profile);
  const period = span === 'year' ? periodOf(profile, YEAR) : whole;
  const { occasions } = period;
  const found = occasions.findIndex(({ dates }) => dates[0] === chosenDate);
  const view = {
    period,
    chosen: found < 0 ? occasions.length - 1 : found,
    onChoose: (index: number) => setChosenDate(occasions[index]?.dates[0]),
  };
  const all = useMemo(() => trendsOf(readingsOf(profile.results)).sort(byDepth), [profile.results]);
  const inPeriod = all.filter((trend) => visitsOn(period, trend).some((index) => index >= 0));
  const ofKind = (kind: TestKind): AreaTrend[] =>
    inPeriod.filter((trend) => trend.subject.kind === kind && wasEverFound(trend));
  const properties = inPeriod.map((trend) => ({ ...trend.subject, trend }));
  const groups: [title: string, trends: AreaTrend[]][] = [
    [r('group.threat'), ofKind('threat')],
    [r('group.beneficial'), ofKind('beneficial')],
    ...groupProperties(properties).map(([heading, own]): [string, AreaTrend[]] => [
      names(heading),
      own.map(({ trend }) => trend),
    ]),
  ];
  const trends = groups.flatMap(([, own]) => own);
  const absent = neverFound(all);

  return (
    <Section title={t('overTime')} aside={<ExportButtons profile={profile} />}>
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
        {groups.map(([title, own]) => (
          <div key={title}>
            {own.length > 0 && <h3>{title}</h3>}
            {own.map((trend) => (
              <TrendRow key={trend.subject.series + trend.subject.unit} {...view} trend={trend} />
            ))}
          </div>
        ))}
      </div>
      {absent.length > 0 && (
        <p className="small">
          <strong>{t('neverDetected')}</strong> <em>{format.list(absent)}</em>
        </p>
      )}
      {occasions.length === 1 && <p className="muted small">{t('oneResult')}</p>}
      <TrendTable period={period} trends={trends} />
    </Section>
  );
}
