import type { Proposal, Protocol } from '../../../contract/advice/proposal';
import { samplingRounds, WEEKS_A_MONTH } from '../../../domain/proposals';
import { doseIn, treatedLand } from '../../../i18n/measures';
import { proposalWords } from '../../../i18n/proposals';
import { describeTargets, totalLines } from '../../../i18n/proposals/phrases';
import { facts, heading, headline, masthead, paragraph } from '../../platform/pdf/blocks';
import { renderReport, type ReportOptions } from '../../platform/pdf/document';
import { table } from '../../platform/pdf/table';
import { wordingFor } from '../../results/report/wording';

interface Content {
  protocol: Protocol;
  proposal: Proposal;
  parties: { client: string; distributor: string };
}

export async function proposalReport(
  { protocol, proposal, parties }: Content,
  options: ReportOptions,
): Promise<Buffer> {
  const t = await proposalWords.load(options.language);
  const { word, crop, format } = await wordingFor(options);
  const reference = `${protocol.code}, ${t('version', { number: proposal.version })}`;
  const isNotChosen = !proposal.isAccepted && protocol.profits.some(({ isAccepted }) => isAccepted);

  return renderReport(`${t('title')} ${reference}`, options, (pdf) => {
    masthead(pdf, t('title'), reference);
    headline(pdf, protocol.protocolName);
    facts(
      pdf,
      [
        [t('client'), parties.client],
        [t('distributor'), parties.distributor],
        [t('date'), format.date(proposal.createdAt)],
        [t('status'), isNotChosen ? t('notChosen') : t(`status.${protocol.status}`)],
        [t('crops'), format.list(proposal.crops.map(crop))],
        [t('duration'), t('months', { count: proposal.cycleLength })],
        [t('surface'), treatedLand(format, proposal.surface)],
      ],
      4,
    );
    heading(pdf, t('objective'));
    paragraph(
      pdf,
      [...new Set([describeTargets(t, proposal.targets), proposal.target, proposal.notes])]
        .filter(Boolean)
        .join('\n'),
    );
    heading(pdf, t('totals'));
    facts(pdf, totalLines(t, format, proposal), 4);

    heading(pdf, t('farmUnits'));
    const unitRows = proposal.farmUnitList.map(({ name, ha }) => [name, treatedLand(format, ha)]);
    table(
      pdf,
      [
        { title: t('farmUnit'), share: 3 },
        { title: t('surface'), share: 1, align: 'right' },
      ],
      unitRows,
    );

    if (proposal.totalDose.length > 0) {
      heading(pdf, t('doses'));
      const weeks = Array.from({ length: WEEKS_A_MONTH }, (_, week) => ({
        title: t('week', { number: week + 1 }),
        share: 2,
      }));
      const months = proposal.products.map((month, index) => [
        t('month', { number: index + 1 }),
        ...month.map((week) =>
          week
            .map(({ strain, dose, unit }) => `${strain.name}\n${doseIn(format, dose, unit)}`)
            .join('\n'),
        ),
      ]);
      table(pdf, [{ title: '', share: 1 }, ...weeks], months);
    }

    heading(pdf, t('rounds'));
    const rounds = samplingRounds(protocol.createdAt.slice(0, 10), proposal.cycleLength).map(
      ({ round, type }) => {
        const due = proposal.samples.find((sample) => sample.round === round)?.date;
        const unplanned = round === 0 ? t('onAcceptance') : t('monthsAfter', { count: round });
        return [
          t('round', { number: round + 1 }),
          word(`analysis.${type}`),
          due ? format.day(due) : unplanned,
        ];
      },
    );
    table(
      pdf,
      [
        { title: '', share: 1 },
        { title: t('analysis'), share: 2 },
        { title: t('due'), share: 2 },
      ],
      rounds,
    );
  });
}
