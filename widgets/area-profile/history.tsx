import type { ReactElement } from 'react';
import type { AreaProfileData } from '../../src/contract/results/area-profile';
import { groupBy } from '../../src/domain/group';
import { findingsOf, toneOf } from '../../src/domain/readings/findings';
import { leastAdvanced } from '../../src/domain/sample-progress';
import { readingsOfField } from '../../src/domain/surface/field-readings';
import { describeApplication } from '../../src/i18n/applied';
import { resultWords } from '../../src/i18n/results';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useCropName } from '../../src/parts/crops';
import { OriginLink } from '../../src/parts/origin-link';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { Link, useAccess, type Intent } from '../../src/runtime';
import { TONE_ICONS } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';

interface Props {
  profile: AreaProfileData;
}

type Listed = AreaProfileData['samples'][number];

/** One sample, or all the bags of a visit. */
function SampleRow({ profile, bags }: Props & { bags: [Listed, ...Listed[]] }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const phrases = usePhrases();
  const isFarmSide = useAccess().can('viewFarm');
  const isVisit = bags.length > 1;
  const results = profile.results.filter((one) => bags.some(({ _id }) => _id === one.sample));
  const [result] = results;
  const sample = bags.find(({ _id }) => _id === result?.sample) ?? bags[0];
  const { _id: sampleId, statusReason, folio, date, dueDate } = sample;
  const findings = result && findingsOf(readingsOfField(results));
  const Icon = findings && TONE_ICONS[toneOf(findings.verdict)];
  const intent: Intent = result?.folio
    ? { to: 'result', folio: result.folio, sampleId }
    : { to: isFarmSide ? 'sample' : 'worksheet', sampleId };
  const planned = dueDate ? format.day(dueDate) : t('noDate');
  return (
    <li className="row roomy history-row">
      <div className="grow">
        <Link className="card-link" intent={intent}>
          {date ? format.date(date) : planned}
        </Link>
        <p className="muted small">
          {word(`analysis.${sample.tracingStatus}`)}
          {folio && ` · ${r('folio', { folio })}`}
          {isVisit && ` · ${t('bags', { count: bags.length })}`}
          {!isVisit && result?.depth && ` · ${phrases.depth(result.depth)}`}
        </p>
        {Icon && (
          <p className="row small toned" data-tone={toneOf(findings.verdict)}>
            <Icon />
            {phrases.verdict(findings)}
          </p>
        )}
        {!isVisit && statusReason && <p className="small">{statusReason}</p>}
      </div>
      <SampleStatusBadge status={leastAdvanced(bags.map(({ status }) => status))} />
    </li>
  );
}

export function SampleHistory({ profile }: Props): ReactElement {
  const t = useMessages(messages);
  const visits = groupBy(profile.samples.toReversed(), ({ _id, visitId }) => visitId ?? _id);
  return (
    <Section title={t('samples')}>
      {profile.samples.length === 0 && <p className="muted">{t('noSamples')}</p>}
      <ul className="divided">
        {[...visits.values()].map(
          ([first, ...rest]) =>
            first && <SampleRow key={first._id} profile={profile} bags={[first, ...rest]} />,
        )}
      </ul>
    </Section>
  );
}

export function CropHistory({ profile }: Props): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const cropName = useCropName();
  return (
    <Section title={t('crops')}>
      {profile.crops.length === 0 && <p className="muted">{t('noCrops')}</p>}
      <ul className="divided">
        {profile.crops.toReversed().map(({ _id, crop, variety, plantDate, harvestDate }) => (
          <li key={_id}>
            <strong>{[cropName(crop), variety].filter(Boolean).join(', ')}</strong>
            <p className="muted small">
              {format.day(plantDate)} – {format.day(harvestDate)}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Applications({ profile }: Props): ReactElement | null {
  const t = useMessages(messages);
  const format = useFormat();
  if (!useAccess().can('readLogbook')) return null;
  return (
    <Section
      title={t('applications')}
      aside={
        <Link className="profile-link" intent={{ to: 'logbook', areaId: profile.soilArea._id }}>
          {t('logbook')}
        </Link>
      }
    >
      {profile.applications.length === 0 && <p className="muted">{t('noApplications')}</p>}
      <ul className="divided">
        {profile.applications.toReversed().map((application) => (
          <li key={application._id} className="history-row">
            <OriginLink application={application}>{format.day(application.date)}</OriginLink>
            <p className="small clamped">{describeApplication(format, application)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
