import type { ReactElement } from 'react';
import type { Proposal } from '../../src/contract/advice/proposal';
import { treatedLand } from '../../src/i18n/measures';
import { proposalWords } from '../../src/i18n/proposals';
import { describeTargets, totalLines } from '../../src/i18n/proposals/phrases';
import { useCropName } from '../../src/parts/crops';
import { Badge } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Section } from '../../src/ui/layout';
import { messages } from './messages';

/** What a price is given for. */
export function VersionObjective({ version }: { version: Proposal }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(proposalWords);
  const cropName = useCropName();
  const format = useFormat();
  const paragraphs = new Set(
    [describeTargets(p, version.targets), version.target, version.notes].filter(Boolean),
  );
  return (
    <Section title={p('objective')}>
      <p className="prose">{[...paragraphs].join('\n')}</p>
      <Facts
        facts={[
          [p('crops'), format.list(version.crops.map(cropName))],
          [p('duration'), p('months', { count: version.cycleLength })],
          [
            p('farmUnits'),
            version.farmUnitList.map(({ _id, name, ha, archived }) => (
              <p key={_id}>
                {`${name}, ${treatedLand(format, ha)}`}{' '}
                {archived && <Badge tone="warning">{t('archivedUnit')}</Badge>}
              </p>
            )),
          ],
        ]}
      />
    </Section>
  );
}

export function VersionTerms({ version }: { version: Proposal }): ReactElement {
  const p = useMessages(proposalWords);
  const format = useFormat();
  return (
    <div className="columns halves">
      <VersionObjective version={version} />
      <Section title={p('totals')}>
        <Facts
          facts={[
            [p('surface'), treatedLand(format, version.surface)],
            ...totalLines(p, format, version),
          ]}
        />
      </Section>
    </div>
  );
}
