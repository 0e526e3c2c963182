import type { ReactElement } from 'react';
import type { AttentionRow } from '../../src/contract/results/attention';
import { levelTone } from '../../src/domain/readings/findings';
import { isFound } from '../../src/domain/readings/reading';
import { attentionWords } from '../../src/i18n/attention';
import { resultWords } from '../../src/i18n/results';
import { useCropName } from '../../src/parts/crops';
import { ChangeMark } from '../../src/parts/results/change-mark';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { Link } from '../../src/runtime';
import { Badge, TONE_ICONS, type Tone } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { NextStep, resultIntent } from './next-step';
import { Spark } from './spark';

function toneOf({ reading, isOld }: AttentionRow): Tone {
  if (!reading) return 'neutral';
  const isClear = reading.kind === 'threat' && !isFound(reading);
  const tone = isClear ? 'good' : levelTone(reading);
  return isOld && tone === 'good' ? 'neutral' : tone;
}

function Finding({ row, isVerdict }: { row: AttentionRow; isVerdict: boolean }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const { reading, date, alsoRising } = row;
  if (!reading) return <p className="muted">{date ? t('noThreatTests') : t('noResult')}</p>;
  if (isVerdict && !isFound(reading)) return <p>{r('verdict.clear')}</p>;
  const title = phrases.title(reading);
  const isDisease = title !== phrases.name(reading);
  return (
    <>
      <p>{title}</p>
      {isDisease && (
        <p className="muted small">
          <em>{reading.test}</em>
        </p>
      )}
      {!isDisease && <p className="muted small">{phrases.method(reading.method)}</p>}
      {alsoRising && (
        <p className="small">{t('alsoRising', { name: phrases.title(alsoRising) })}</p>
      )}
    </>
  );
}

export function AreaRow({
  row,
  isVerdict,
}: {
  row: AttentionRow;
  isVerdict: boolean;
}): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(attentionWords);
  const format = useFormat();
  const phrases = usePhrases();
  const cropName = useCropName();
  const { name, client, reading, change, date, ageDays, isOld, source, crop, advisors } = row;
  const tone = toneOf(row);
  const level = reading && phrases.level(reading);

  return (
    <li className="attention-row" data-tone={tone} part="card">
      <div className="attention-area">
        <Link className="card-link" intent={resultIntent(row)}>
          {name}
        </Link>
        <p className="muted small">{client}</p>
      </div>
      <div className="attention-finding">
        <Finding row={row} isVerdict={isVerdict} />
      </div>
      <div className="attention-level">
        {level && (
          <Badge tone={tone} icon={TONE_ICONS[tone]}>
            {level}
          </Badge>
        )}
        {change && <ChangeMark change={change} />}
      </div>
      <div className="attention-trend">
        {reading && <Spark amounts={row.recent} reading={reading} />}
        {reading && (!isVerdict || isFound(reading)) && (
          <p className="muted figures">{phrases.amount(reading)}</p>
        )}
      </div>
      <div className="attention-age small">
        {date && (
          <time dateTime={date} title={format.day(date)}>
            {ageDays ? t('daysAgo', { count: ageDays }) : t('today')}
          </time>
        )}
        {isOld && <strong>{word('view.old')}</strong>}
        {source !== null && (
          <span className="muted" title={source}>
            {t('imported')}
          </span>
        )}
      </div>
      <div className="attention-crop small">
        {crop && <span>{cropName(crop)}</span>}
        <span className="muted attention-advisors" title={advisors.join(', ')}>
          {advisors.join(', ') || t('noAdvisor')}
        </span>
      </div>
      <NextStep row={row} />
    </li>
  );
}
