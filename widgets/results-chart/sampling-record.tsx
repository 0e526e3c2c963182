import type { ReactElement } from 'react';
import type { Sample } from '../../src/contract/sampling/sample';
import { formatKitCode } from '../../src/domain/kits';
import { resultWords } from '../../src/i18n/results';
import { vocabulary } from '../../src/i18n/vocabulary';
import { LinkButton } from '../../src/runtime';
import { ChartLine } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Section } from '../../src/ui/layout';
import { OutlineThumb } from '../../src/ui/outline-thumb';
import { messages } from './messages';

export function SamplingRecord({
  sample,
  laboratory,
}: {
  sample: Sample;
  laboratory: string;
}): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const { soilArea, subSamples, phenologicalStage, dateTaken, container } = sample;
  const photos = subSamples.flatMap(({ subSamplePhoto: url }, index) =>
    url ? { url, number: index + 1 } : [],
  );
  const profileLink = soilArea && (
    <LinkButton icon={ChartLine} intent={{ to: 'area-profile', areaId: soilArea._id }}>
      {r('areaProfile')}
    </LinkButton>
  );
  return (
    <Section title={t('sampling')} aside={profileLink}>
      <div className="sampling-record">
        {soilArea && (
          <OutlineThumb boundary={soilArea} points={subSamples.map(({ location }) => location)} />
        )}
        <Facts
          facts={[
            [r('sampled'), dateTaken && format.date(dateTaken)],
            [
              r('size'),
              soilArea &&
                `${format.hectares(soilArea.areaSize)}, ${r('points', { count: subSamples.length })}`,
            ],
            [r('stage'), phenologicalStage && word(`stage.${phenologicalStage}`)],
            [r('kit'), container && formatKitCode(container.code)],
            [r('laboratory'), laboratory],
          ]}
        />
      </div>
      {photos.length > 0 && (
        <ul className="photo-strip">
          {photos.map(({ url, number }) => (
            <li key={number}>
              <a href={url} target="_blank" rel="noreferrer">
                <img src={url} alt={t('photoOf', { number })} loading="lazy" />
              </a>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
