import type { ReactElement } from 'react';
import type { Run } from '../../../src/contract/laboratory/run';
import { groupBy } from '../../../src/domain/group';
import type { RunValue } from '../../../src/domain/runs/amounts';
import { isHeld } from '../../../src/domain/runs/flags';
import { resultWords } from '../../../src/i18n/results';
import { Link } from '../../../src/runtime';
import { Badge } from '../../../src/ui/feedback';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { Table } from '../../../src/ui/table';
import { Decisions, useHoldText } from '../holds';
import type { TargetProps } from './curve-section';
import { messages } from './messages';

type Finding = Run['findings'][number];

const SHOWN_CQS = 4;

export function useValueText(): (value: RunValue | null) => string {
  const r = useMessages(resultWords);
  const format = useFormat();
  return (given) => {
    if (!given) return '—';
    const { outcome, value, qualifier, unit } = given;
    if (value !== null)
      return [qualifier, format.number(value), format.unit(unit)].filter(Boolean).join(' ');
    return r(outcome === 'notDetected' || outcome === 'inconclusive' ? outcome : 'notQuantified');
  };
}

/** What one target came to in each sample, the flagged first. */
export function Findings({ run, target, wells }: TargetProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const [format, valueText, holdText] = [useFormat(), useValueText(), useHoldText()];
  const members = new Map(run.members.map((member) => [member.name, member]));
  const counted = wells.filter(({ kind, leftOut }) => kind === 'sample' && leftOut === null);
  const replicates = groupBy(counted, ({ name }) => name);
  const results = new Map(
    run.results.filter(({ test }) => test === target.organism).map((one) => [one.sampleId, one]),
  );
  const rows = run.findings
    .filter((finding) => finding.target === target.name)
    .sort((a, b) => b.flags.length - a.flags.length);

  function sampleCell({ name }: Finding): ReactElement {
    const { sampleId, sample } = members.get(name) ?? {};
    if (sampleId && sample)
      return <Link intent={{ to: 'worksheet', sampleId }}>{sample.name}</Link>;
    return (
      <>
        {name} <Badge tone="warning">{t('unmatched')}</Badge>
      </>
    );
  }

  function stateCell({ name, flags }: Finding): ReactElement {
    const result = results.get(members.get(name)?.sampleId ?? '');
    const state = result ?? { flags, decision: null };
    return (
      <div className="row apart run-state" data-tone={isHeld(state) ? 'danger' : 'neutral'}>
        <span>
          {[
            holdText(state),
            result?.isStanding === false && t('replaced'),
            result?.published && r('published'),
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
        {result?.isStanding && (
          <Decisions hold={result} sampleIds={[result.sampleId]} revision={run.revision} />
        )}
      </div>
    );
  }

  const cqsOf = ({ name }: Finding): string =>
    (replicates.get(name) ?? [])
      .map(({ cq }) => (cq === null ? '–' : format.number(cq, 2)))
      .slice(0, SHOWN_CQS)
      .join(' / ') + ((replicates.get(name)?.length ?? 0) > SHOWN_CQS ? ' …' : '');

  return (
    <Section title={t('results')}>
      <Table
        label={t('resultTable')}
        rows={rows}
        columns={[
          { title: r('sample'), cell: sampleCell },
          { title: r('column.outcome'), cell: ({ value }) => valueText(value), align: 'end' },
          { title: r('cq'), cell: cqsOf, align: 'end' },
          {
            title: t('perReaction'),
            cell: ({ quantity }) =>
              quantity === null ? '' : format.number(Number(quantity.toPrecision(4))),
            align: 'end',
          },
          { title: t('state'), cell: stateCell },
        ]}
      />
    </Section>
  );
}
