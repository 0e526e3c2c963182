import type { ReactElement } from 'react';
import { getLogEntry } from '../../src/contract/farms/logbook';
import { describeApplied } from '../../src/i18n/applied';
import { Loaded, useQuery } from '../../src/runtime';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Page, Section } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { Authorship } from './authorship';
import { messages } from './messages';
import css from './styles.css?inline';

/** An entry for someone who may only read it. */
export function EntryView({ entryId }: { entryId: string }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const format = useFormat();
  return (
    <Loaded query={useQuery(getLogEntry, { id: entryId })} failure={t('entryFailed')}>
      {({ logBook: entry }) => (
        <Page width="narrow">
          <Section title={t(`subject.${entry.subject}`)}>
            <Facts
              facts={[
                [t('date'), format.day(entry.date)],
                [t('area'), entry.areaName],
                [t('product'), describeApplied(format, entry.applied)],
              ]}
            />
            <p className="prose">{entry.description}</p>
            <Authorship entry={entry} />
          </Section>
          <ul className="columns log-photos">
            {entry.photographicEvidence.map(({ img }, index) => (
              <li key={img}>
                <img src={img} alt={t('photoNumber', { number: index + 1 })} />
              </li>
            ))}
          </ul>
        </Page>
      )}
    </Loaded>
  );
}
