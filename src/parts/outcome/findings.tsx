import type { ReactElement } from 'react';
import type { Outcome } from '../../contract/advice/outcome';
import { isOrganism } from '../../domain/readings/reading';
import { hasControl, type Finding } from '../../domain/trials/model';
import { comparedIn } from '../../domain/trials/verdict';
import { common } from '../../i18n/common';
import { resultWords } from '../../i18n/results';
import { describeSpan } from '../../i18n/trials/asides';
import { useDownload } from '../../runtime';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/feedback';
import { ChartLine, Download, Sheet } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { Empty } from '../../ui/states';
import { useStyles } from '../../ui/styles';
import { Corrections } from './corrections';
import { FindingCard } from './finding-card';
import css from './outcome.css?inline';
import { useWording } from './use-wording';

interface FindingsProps {
  outcome: Outcome;
  /** Names the downloaded files. */
  code: string;
  /** Asks for the outcome again, since its links expire. */
  reload: () => Promise<{ outcome: Outcome }>;
}

function Downloads({ code, reload }: Omit<FindingsProps, 'outcome'>): ReactElement {
  const c = useMessages(common);
  const r = useMessages(resultWords);
  const pdf = useDownload(`edafo-${code}-outcome.pdf`, async () => (await reload()).outcome.urlPdf);
  const csv = useDownload(`edafo-${code}-outcome.csv`, async () => (await reload()).outcome.urlCsv);
  return (
    <div className="row wrap">
      <Button icon={Download} busy={pdf.busy} onClick={pdf.run}>
        {c('downloadPdf')}
      </Button>
      <Button icon={Sheet} busy={csv.busy} onClick={csv.run}>
        {r('exportCsv')}
      </Button>
    </div>
  );
}

function Concerns({ outcome }: { outcome: Outcome }): ReactElement | null {
  const { t, words } = useWording(outcome);
  const concerns = outcome.concerns.filter(({ about }) => about !== 'noControl');
  if (concerns.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>{t('concerns')}</strong>
      <ul className="trial-points">
        {concerns.map((concern, at) => (
          <li key={at}>{words.concern(concern)}</li>
        ))}
      </ul>
    </Notice>
  );
}

function isCompared({ rounds }: Finding): boolean {
  return rounds.some((round) => comparedIn(round, 'main') > 0);
}

/** A trial's answer: organisms first, then what weakens it. Soil tests, and tests with no answer yet, are folded away. */
export function Findings({ outcome, ...files }: FindingsProps): ReactElement {
  useStyles(css);
  const wording = useWording(outcome);
  const { t, format } = wording;
  const { findings, neverFound, frozenAt, isWithheld } = outcome;
  const organisms = findings.filter(isOrganism);
  const [leading, soil] =
    organisms.length > 0 ? [organisms, findings.filter((one) => !isOrganism(one))] : [findings, []];
  const open = leading.filter(isCompared);
  const folds = [
    ['notCompared', leading.filter((one) => !isCompared(one))],
    ['soilTests', soil],
  ] as const;
  const cards = (some: Finding[]): ReactElement => (
    <ul className="trial-findings">
      {some.map((finding) => (
        <FindingCard key={finding.series} {...{ outcome, finding }} />
      ))}
    </ul>
  );

  if (isWithheld) return <Notice tone="neutral">{t('withheld')}</Notice>;
  return (
    <Section title={t('title')}>
      <Corrections outcome={outcome} />
      {!hasControl(outcome) && <Notice>{t('concern.noControl')}</Notice>}
      {findings.length + neverFound.length === 0 && (
        <Empty
          icon={ChartLine}
          title={t(frozenAt ? 'noResultsFrozen' : 'noResults')}
          text={frozenAt ? undefined : t('noResultsText')}
        />
      )}
      {open.length > 0 && cards(open)}
      {folds
        .filter(([, folded]) => folded.length > 0)
        .map(([name, folded]) => (
          <details key={name} className="trial-more">
            <summary>
              {t(name)} ({folded.length})
            </summary>
            {cards(folded)}
          </details>
        ))}
      {neverFound.length > 0 && <p>{t('neverFound', { names: format.list(neverFound) })}</p>}
      <Concerns outcome={outcome} />
      {findings.length > 0 && <Downloads {...files} />}
      <p className="muted small">
        {describeSpan(wording, outcome)} {findings.length > 0 && `${t('legend')} ${t('method')}`}
      </p>
    </Section>
  );
}
