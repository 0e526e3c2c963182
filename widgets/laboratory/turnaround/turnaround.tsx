import type { ReactElement } from 'react';
import { getTurnaround, type Turnaround } from '../../../src/contract/laboratory/settings';
import { resultWords } from '../../../src/i18n/results';
import { Link, Loaded, useQuery } from '../../../src/runtime';
import { Badge } from '../../../src/ui/feedback';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Page, Section } from '../../../src/ui/layout';
import { Table } from '../../../src/ui/table';
import { InLaboratory } from '../in-laboratory';
import { messages as labWords } from '../messages';
import { messages } from './messages';
import { WeekBars } from './week-bars';

function Late({ late, lateCount }: Turnaround): ReactElement {
  const [t, l, r] = [useMessages(messages), useMessages(labWords), useMessages(resultWords)];
  const format = useFormat();
  return (
    <Section
      title={l('late')}
      aside={
        lateCount > 0 && <Badge tone="warning">{l('sampleCount', { count: lateCount })}</Badge>
      }
    >
      {lateCount === 0 ? (
        <p className="muted">{t('noneLate')}</p>
      ) : (
        <Table
          label={t('lateSamples')}
          rows={late}
          columns={[
            {
              title: r('sample'),
              cell: ({ sampleId, name }) => (
                <Link intent={{ to: 'worksheet', sampleId }}>{name}</Link>
              ),
            },
            { title: t('promisedFor'), cell: ({ dueAt }) => format.dateTime(dueAt) },
            { title: r('client'), cell: ({ client }) => client },
            {
              title: r('column.folio'),
              cell: ({ folio }) => <Link intent={{ to: 'batch', folio }}>{folio}</Link>,
            },
            { title: l('package'), cell: (row) => row.package },
          ]}
        />
      )}
    </Section>
  );
}

function Weeks({ weeks }: Turnaround): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  return (
    <Section title={t('byWeek')}>
      <div className="columns halves">
        <WeekBars
          label={t('received')}
          weeks={weeks.map(({ week, received }) => ({ week, value: received }))}
        />
        <WeekBars
          label={t('medianDays')}
          weeks={weeks.map(({ week, medianDays }) => ({ week, value: medianDays }))}
        />
      </div>
      <Table
        label={t('figures')}
        rows={weeks.toReversed()}
        columns={[
          { title: t('week'), cell: ({ week }) => format.day(week) },
          { title: t('received'), cell: ({ received }) => format.number(received), align: 'end' },
          {
            title: t('published'),
            cell: ({ published }) => format.number(published),
            align: 'end',
          },
          { title: t('onTime'), cell: ({ onTime }) => format.number(onTime), align: 'end' },
          {
            title: t('medianDays'),
            cell: ({ medianDays }) => (medianDays === null ? '–' : format.number(medianDays, 1)),
            align: 'end',
          },
        ]}
      />
    </Section>
  );
}

function Figures({ laboratoryId }: { laboratoryId: string }): ReactElement {
  return (
    <Loaded query={useQuery(getTurnaround, { laboratoryId })}>
      {(figures) => (
        <>
          <Late {...figures} />
          <Weeks {...figures} />
        </>
      )}
    </Loaded>
  );
}

export function LabTurnaround(): ReactElement {
  return (
    <Page>
      <InLaboratory>{({ laboratoryId }) => <Figures laboratoryId={laboratoryId} />}</InLaboratory>
    </Page>
  );
}
