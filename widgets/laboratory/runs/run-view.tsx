import { useState, type ReactElement } from 'react';
import type { Run } from '../../../src/contract/laboratory/run';
import { getRun } from '../../../src/contract/laboratory/runs';
import type { Well } from '../../../src/domain/runs/wells';
import { fold } from '../../../src/domain/text';
import { runWords } from '../../../src/i18n/runs';
import { Loaded, useQuery } from '../../../src/runtime';
import { Badge, Notice } from '../../../src/ui/feedback';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Facts, Page, Section } from '../../../src/ui/layout';
import { useStyles } from '../../../src/ui/styles';
import { Tabs } from '../../../src/ui/tabs';
import { Holds } from '../holds';
import { messages as labWords } from '../messages';
import css from '../styles.css?inline';
import { CurveSection, type TargetProps } from './curve-section';
import { Findings } from './findings';
import { messages } from './messages';
import { Plate } from './plate';
import { PARTS } from './preparation';
import { Published } from './published';
import { RunActions } from './run-actions';
import { WellDialog } from './well-dialog';

/** The wells that a flag points to. */
function flaggedIn({ run, target }: TargetProps): (well: Well) => boolean {
  const own = run.flags.filter((flag) => flag.target === target.name);
  const has = (kind: string): boolean => own.some((flag) => flag.kind === kind);
  return ({ kind, name, cq, leftOut }) => {
    if (leftOut !== null) return false;
    if (kind === 'sample') return own.some(({ sample }) => sample === name);
    if (kind === 'negative') return cq !== null && has('negative_control_amplified');
    return (
      (cq === null && has('positive_control_failed')) || (kind === 'standard' && has('poor_curve'))
    );
  };
}

function TargetPanel(props: TargetProps): ReactElement {
  const { run, target, wells } = props;
  const t = useMessages(messages);
  const [position, setPosition] = useState<string>();
  const picked = wells.find((well) => well.position === position);
  const names = new Map(run.members.map(({ name, sample }) => [name, sample?.name]));
  const nameOf = ({ kind, name }: Well): string => (kind === 'sample' && names.get(name)) || name;
  const isRead = run.importedAt !== null;
  const hasResults = isRead && target.organism !== '';
  const leftOut = wells.filter((well) => well.leftOut !== null);
  const lacksBlank = !wells.some((well) => well.kind === 'negative' && well.leftOut === null);
  return (
    <>
      {hasResults && lacksBlank && <Notice tone="warning">{t('noNegative')}</Notice>}
      <div className={run.size === 384 || !hasResults ? 'stack' : 'plate-and-curve'}>
        <Section title={t('plate')}>
          <Plate
            {...{ wells, isRead, nameOf }}
            size={run.size}
            isFlagged={flaggedIn(props)}
            onPick={(well) => setPosition(well.position)}
          />
          {leftOut.length > 0 && (
            <p className="small">
              <strong>{t('leftOut')}:</strong>{' '}
              {leftOut
                .map((well) => `${well.position} (${well.leftOut || t('omitted')})`)
                .join(', ')}
            </p>
          )}
        </Section>
        {hasResults && <CurveSection {...props} />}
      </div>
      {hasResults && <Findings {...props} />}
      {picked && (
        <WellDialog
          run={run}
          well={picked}
          name={nameOf(picked)}
          onClose={() => setPosition(undefined)}
        />
      )}
    </>
  );
}

/** What keeps the run's readings from being complete or published. */
function Standing({ run }: { run: Run }): ReactElement {
  const t = useMessages(messages);
  const words = useMessages(runWords);
  const samples = new Map(run.members.map(({ sampleId, sample }) => [sampleId, sample]));
  const held = run.results
    .filter(({ isStanding, flags, decision }) => isStanding && (flags.length > 0 || decision))
    .filter(({ sampleId }) => samples.get(sampleId)?.status !== 'REJECTED')
    .map((result) => ({ ...result, name: samples.get(result.sampleId)?.name }));
  const organismOf = (target: string): string =>
    run.targets.find(({ name }) => name === target)?.organism ?? target;
  const unheld = run.flags.filter(
    ({ sample, kind, target }) =>
      sample === null &&
      !held.some(({ test, flags }) => test === organismOf(target) && flags.includes(kind)),
  );
  const unmatched = run.members.filter(({ sampleId }) => !sampleId).length;
  return (
    <>
      <Holds readings={held} revision={run.revision} />
      {unheld.map(({ kind, target }) => (
        <Notice key={kind + target} tone="warning">
          <em>{organismOf(target)}</em>: {words(kind)}
        </Notice>
      ))}
      {unmatched > 0 && <Notice tone="warning">{t('unmatchedCount', { count: unmatched })}</Notice>}
      {run.curves.length > 0 && !run.preparation && (
        <Notice tone="warning">{t('noPreparation')}</Notice>
      )}
    </>
  );
}

function RunPage({ run }: { run: Run }): ReactElement {
  const t = useMessages(messages);
  const l = useMessages(labWords);
  const format = useFormat();
  const { preparation } = run;
  const [chosen, setChosen] = useState(run.flags[0]?.target);
  const target = run.targets.find(({ name }) => name === chosen) ?? run.targets[0];
  const tabs = run.targets.map(({ name, organism, isInternal }) => ({
    value: name,
    label: organism || `${name} (${t(isInternal ? 'internal' : 'leftOut')})`,
  }));
  return (
    <Page>
      <div className="row apart wrap">
        <div className="grow">
          <h2 className="page-title">{run.name}</h2>
          <p className="muted">
            {l('sampleCount', { count: run.members.length })} ·{' '}
            {format.dateTime(run.importedAt ?? run.createdAt)}
          </p>
        </div>
        {!run.importedAt && <Badge>{t('waitsForFile')}</Badge>}
        {run.importedAt && run.flags.length === 0 && <Badge tone="good">{t('noFlags')}</Badge>}
      </div>
      {preparation && (
        <Facts facts={PARTS.map((part) => [t(part), format.number(preparation[part])])} />
      )}
      <RunActions run={run} />
      <Standing run={run} />
      <Published run={run} />
      {target && (
        <Tabs label={t('targets')} tabs={tabs} value={target.name} onChange={setChosen}>
          <TargetPanel
            key={target.name}
            {...{ run, target }}
            wells={run.wells.filter((well) => fold(well.target) === fold(target.name))}
          />
        </Tabs>
      )}
    </Page>
  );
}

export function RunView({ runId }: { runId: string }): ReactElement {
  useStyles(css);
  return <Loaded query={useQuery(getRun, { runId })}>{({ run }) => <RunPage run={run} />}</Loaded>;
}
