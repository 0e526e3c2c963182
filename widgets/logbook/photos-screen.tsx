import type { ReactElement } from 'react';
import { common } from '../../src/i18n/common';
import { LinkButton } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Camera, NotebookPen, X } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { ActionBar, BarActions, Page } from '../../src/ui/layout';
import { EvidenceView } from './evidence-view';
import { messages } from './messages';
import type { EntryEvidence } from './use-evidence';

interface PhotosScreenProps {
  evidence: EntryEvidence;
  areaId: string | undefined;
  onCamera: () => void;
  onDetail: () => void;
}

/** For walking a field: photos now, and the words afterwards. */
export function PhotosScreen({
  evidence,
  areaId,
  onCamera,
  onDetail,
}: PhotosScreenProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  return (
    <Page width="narrow">
      <BarActions>
        <LinkButton
          variant="quiet"
          icon={X}
          label={c('close')}
          intent={{ to: 'territory', areaId }}
        />
      </BarActions>
      <EvidenceView evidence={evidence} />
      <ActionBar>
        <Button icon={NotebookPen} onClick={onDetail}>
          {t('openDetail')}
        </Button>
        <Button variant="primary" icon={Camera} onClick={onCamera}>
          {t('camera')}
        </Button>
      </ActionBar>
    </Page>
  );
}
