import type { ReactElement } from 'react';
import { getCustody, type CustodyEvent } from '../contract/sampling/custody';
import { FLAGS } from '../domain/runs/flags';
import { custodyWords } from '../i18n/custody';
import { runWords } from '../i18n/runs';
import { vocabulary } from '../i18n/vocabulary';
import { Loaded, useQuery } from '../runtime';
import type { Tone } from '../ui/feedback';
import { useFormat, useMessages } from '../ui/language';
import { Section } from '../ui/layout';
import { useStyles } from '../ui/styles';
import css from './custody.css?inline';

const NAMED_ACTIONS = [
  'created',
  'correction_opened',
  'correction_dropped',
  'corrected',
  'date_replaced',
] as const;
const RUN_ACTIONS = [
  ...FLAGS,
  'run_imported',
  'run_withdrawn',
  'wells_left_out',
  'wells_restored',
  'flag_accepted',
  'retest',
] as const;

function toneOf({ status, action }: CustodyEvent): Tone {
  if (status === 'REJECTED' || status === 'CANCELLED') return 'danger';
  return FLAGS.some((flag) => flag === action) ? 'warning' : 'good';
}

function Step({ event }: { event: CustodyEvent }): ReactElement {
  const t = useMessages(custodyWords);
  const ofRuns = useMessages(runWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const { at, action, status, reason, actor } = event;
  const step = status ?? NAMED_ACTIONS.find((named) => named === action) ?? 'changed';
  const inRun = RUN_ACTIONS.find((named) => named === action);
  return (
    <li data-tone={toneOf(event)}>
      <strong>{inRun ? ofRuns(inRun) : t(step)}</strong>
      <p className="muted small">
        <time dateTime={at}>{format.dateTime(at)}</time>
        {actor && ` · ${actor.name} (${word(`role.${actor.role}`)})`}
      </p>
      {reason && <p className="prose small">{reason}</p>}
    </li>
  );
}

/** A sample's chain of custody, as a section of a page: who did what, and when. */
export function Custody({ sampleId }: { sampleId: string }): ReactElement {
  useStyles(css);
  const t = useMessages(custodyWords);
  return (
    <Section title={t('title')}>
      <Loaded query={useQuery(getCustody, { sampleId })}>
        {({ events }) =>
          events.length === 0 ? (
            <p className="muted">{t('none')}</p>
          ) : (
            <ol className="custody">
              {events.map((event, index) => (
                <Step key={index} event={event} />
              ))}
            </ol>
          )
        }
      </Loaded>
    </Section>
  );
}
