import { Suspense, useState, type ReactElement } from 'react';
import { listProducts } from '../../src/contract/advice/products';
import type { ProtocolDetail } from '../../src/contract/advice/proposal';
import { getProposal, getProtocol } from '../../src/contract/advice/proposals';
import { canBePriced, currentVersion } from '../../src/domain/proposals';
import { common } from '../../src/i18n/common';
import { proposalWords } from '../../src/i18n/proposals';
import {
  Loaded,
  onDemand,
  useAccess,
  useDownload,
  useNavigation,
  useQuery,
  useSend,
} from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { ChoiceField } from '../../src/ui/fields';
import { Download, Pencil } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Page, Section } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { Decisions } from './decisions';
import { DoseSchedule } from './dose-schedule';
import { messages } from './messages';
import { ProtocolMenu } from './protocol-menu';
import { Rounds } from './rounds';
import { ProtocolBadge } from './status-badge';
import css from './styles.css?inline';
import { VersionNotices } from './version-notices';
import { VersionTerms } from './version-terms';

const DoseEditor = onDemand(() => import('./dose-editor'), 'DoseEditor');
const ProtocolOutcome = onDemand(() => import('./protocol-outcome'), 'ProtocolOutcome');

export interface ProfitDetailProps {
  /** The protocol. */
  profitId: string;
  /** The version to show first. */
  proposalId?: string;
}

function Detail({
  detail,
  proposalId,
}: {
  detail: ProtocolDetail;
  proposalId: string | undefined;
}): ReactElement | null {
  const t = useMessages(messages);
  const p = useMessages(proposalWords);
  const c = useMessages(common);
  const format = useFormat();
  const send = useSend();
  const { profitVersion: protocol, profits, profit: accepted, changeRequest } = detail;
  const [chosenId, setChosenId] = useState(proposalId);
  const [pricing, setPricing] = useState(false);
  const version = profits.find(({ _id }) => _id === chosenId) ?? currentVersion(profits);
  const { can } = useAccess();
  const { go } = useNavigation();
  const catalogue = useQuery(listProducts, pricing ? { client: protocol.client } : null);
  const pdf = useDownload(
    `edafo-${protocol.code}-${version?.version}.pdf`,
    async () => (await send(getProposal, { profitId: version?._id ?? '' })).profit.urlPdf,
  );
  if (!version) return null;

  function edit(isOpen: boolean): void {
    setChosenId(version?._id);
    setPricing(isOpen);
  }
  if (pricing) {
    const title = `${protocol.protocolName} · ${p('version', { number: version.version })}`;
    return (
      <Loaded query={catalogue}>
        {({ products }) => (
          <Suspense>
            <DoseEditor
              title={title}
              version={version}
              catalogue={products}
              onClose={() => edit(false)}
            />
          </Suspense>
        )}
      </Loaded>
    );
  }
  const mayPrice = can('priceProposals') && canBePriced(protocol.status, version);
  const isNotChosen = accepted !== null && !version.isAccepted;
  return (
    <Page>
      <div className="row apart wrap roomy">
        <div>
          <p className="muted small">
            {protocol.code} · {format.date(protocol.createdAt)}
          </p>
          <h2 className="page-title">{protocol.protocolName}</h2>
          <ProtocolBadge status={protocol.status} />
        </div>
        <div className="row">
          <Button icon={Download} busy={pdf.busy} onClick={pdf.run}>
            {version.isAccepted ? t('termsPdf') : c('downloadPdf')}
          </Button>
          <ProtocolMenu
            protocol={protocol}
            proposalId={version._id}
            onDeleted={() => go({ to: 'proposals' }, { replace: true })}
          />
        </div>
      </div>
      {changeRequest && (
        <Notice tone="warning">{t('changesAsked', { reason: changeRequest })}</Notice>
      )}
      {profits.length > 1 && (
        <ChoiceField
          label={t('versionChoice')}
          hideLabel
          scroll
          value={version._id}
          options={profits.map(({ _id, version: number }) => ({
            value: _id,
            label: p('version', { number }),
          }))}
          onChange={setChosenId}
        />
      )}
      {isNotChosen && <Notice tone="neutral">{p('notChosen')}</Notice>}
      {!accepted && <VersionNotices version={version} />}
      <Suspense fallback={null}>
        {version.isAccepted && <ProtocolOutcome protocol={protocol} />}
      </Suspense>
      <VersionTerms version={version} />
      <Section
        title={p('doses')}
        aside={
          mayPrice && (
            <Button icon={Pencil} onClick={() => edit(true)}>
              {t('editDoses')}
            </Button>
          )
        }
      >
        <DoseSchedule version={version} />
      </Section>
      {!isNotChosen && <Rounds version={version} />}
      <Decisions protocol={protocol} version={version} />
    </Page>
  );
}

export function ProfitDetail({ profitId, proposalId }: ProfitDetailProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  return (
    <Loaded query={useQuery(getProtocol, { profitId })} failure={t('loadFailed')}>
      {(detail) => <Detail key={profitId} detail={detail} proposalId={proposalId} />}
    </Loaded>
  );
}
