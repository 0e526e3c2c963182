import type { ReactElement } from 'react';
import type { Layer, LayerResult } from '../../contract/results/layers';
import { propertyCode } from '../../domain/readings/identity';
import type { Look } from '../../domain/readings/looks';
import { resultWords } from '../../i18n/results';
import { Badge, TONE_ICONS, type Tone } from '../../ui/feedback';
import { useFormat, useMessages } from '../../ui/language';
import { useStyles } from '../../ui/styles';
import { usePhrases } from '../results/use-phrases';
import { messages as dialogWords } from './dialog-messages';
import { useLookName } from './layer-legend';
import css from './result-line.css?inline';

const TONES: Partial<Record<Look, Tone>> = {
  high: 'danger',
  up: 'danger',
  medium: 'warning',
  unrated: 'warning',
  above: 'warning',
  below: 'warning',
  low: 'good',
  clear: 'good',
  within: 'good',
};

interface ResultLineProps {
  result: LayerResult;
  /** It is the area's verdict, and not one test's reading. */
  isVerdict?: boolean;
  thirds?: Layer['thirds'];
}

function useHeadline({ result: { look, reading }, isVerdict, thirds }: ResultLineProps): string {
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const name = useLookName(thirds)(look);
  if (isVerdict && look === 'clear') return r('verdict.clear');
  if (!reading || (isVerdict && look === 'old')) return name;
  const kind = propertyCode(reading.test) ? 'property' : 'threat';
  return `${phrases.title({ ...reading, kind })}: ${name}`;
}

function toneOf({ look, isOld }: LayerResult): Tone {
  const tone = TONES[look] ?? 'neutral';
  return isOld && tone === 'good' ? 'neutral' : tone;
}

export function ResultBadge(props: ResultLineProps): ReactElement {
  const nameOf = useLookName();
  const { isOld, look } = props.result;
  const tone = toneOf(props.result);
  return (
    <Badge tone={tone} icon={TONE_ICONS[tone]}>
      {useHeadline(props)}
      {isOld && look !== 'old' && ` · ${nameOf('old')}`}
    </Badge>
  );
}

/** What a layer says of one area, with the amount and the day behind it. */
export function ResultLine(props: ResultLineProps): ReactElement {
  useStyles(css);
  const t = useMessages(dialogWords);
  const format = useFormat();
  const phrases = usePhrases();
  const nameOf = useLookName();
  const { reading, isOld, look } = props.result;
  const tone = toneOf(props.result);
  const Icon = TONE_ICONS[tone];
  const facts = reading && [
    reading.digits && phrases.amount({ ...reading, outcome: 'amount' }),
    reading.digits && phrases.method(reading.method),
    format.day(reading.date),
    reading.isHistory && t('imported'),
    isOld && look !== 'old' && nameOf('old'),
  ];
  return (
    <div className="result-line" data-tone={tone}>
      <Icon />
      <div className="grow">
        <strong>{useHeadline(props)}</strong>
        <p className="small">{facts?.filter(Boolean).join(' · ')}</p>
      </div>
    </div>
  );
}
