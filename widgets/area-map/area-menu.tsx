import { Suspense, useState, type ReactElement } from 'react';
import { deleteArea } from '../../src/contract/farms/area-changes';
import type { Area } from '../../src/contract/farms/areas';
import { common } from '../../src/i18n/common';
import { failures } from '../../src/i18n/failures';
import {
  onDemand,
  reasonOf,
  useAccess,
  useAction,
  useReportFailure,
  useRuntime,
  useSend,
} from '../../src/runtime';
import { ActionMenu } from '../../src/ui/action-menu';
import { ConfirmDialog } from '../../src/ui/dialog';
import { Notice } from '../../src/ui/feedback';
import {
  Archive,
  Fence,
  History,
  Pencil,
  PenTool,
  Trash2,
  UserRoundPlus,
} from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import { RenameDialog } from './rename-dialog';
import { useArchive } from './use-archive';

interface AreaMenuProps {
  area: Area;
  onRedraw: () => void;
  /** The area has been deleted or archived. */
  onGone: () => void;
}

const AssignDialog = onDemand(() => import('./duty/assign-dialog'), 'AssignDialog');
const AccessDialog = onDemand(() => import('./duty/access-dialog'), 'AccessDialog');
const EarlierOutlines = onDemand(() => import('./draw/earlier-outlines'), 'EarlierOutlines');

type Question =
  | { about: 'name' | 'deletion' | 'assignment' | 'access' | 'outlines' }
  | { about: 'archiving'; because?: string };

const REFUSAL_MS = 5000;

export function AreaMenu({ area, onRedraw, onGone }: AreaMenuProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const failure = useMessages(failures);
  const notify = useNotify();
  const report = useReportFailure();
  const send = useSend();
  const { can } = useAccess();
  const { emit } = useRuntime();
  const [question, ask] = useState<Question | null>(null);
  const close = (): void => ask(null);
  const { _id: id, name } = area;
  const archive = useArchive(id, true, onGone);

  const remove = useAction(async () => {
    try {
      await send(deleteArea, { id });
      notify('good', t('deleted'));
      emit({ type: 'saved', kind: 'area', id });
      onGone();
    } catch (error) {
      const reason = reasonOf(error);
      if (reason !== 'area_has_samples' && reason !== 'in_use')
        return report(error, { milliseconds: REFUSAL_MS });
      const because = reason === 'in_use' ? t('inUse') : failure(reason);
      ask(area.archived ? null : { about: 'archiving', because });
      if (area.archived) notify('danger', because, REFUSAL_MS);
    }
  });

  return (
    <>
      <ActionMenu
        title={name}
        actions={[
          { icon: Pencil, label: t('rename'), onSelect: () => ask({ about: 'name' }) },
          { icon: PenTool, label: t('redraw'), onSelect: onRedraw },
          {
            icon: History,
            label: t('earlierOutlines'),
            onSelect: () => ask({ about: 'outlines' }),
          },
          !area.archived &&
            can('assignAreas') && {
              icon: UserRoundPlus,
              label: t('assign'),
              onSelect: () => ask({ about: 'assignment' }),
            },
          !area.archived && {
            icon: Fence,
            label: t(area.status === 'INACCESSIBLE' ? 'markAccessible' : 'markInaccessible'),
            onSelect: () => ask({ about: 'access' }),
          },
          !area.archived && {
            icon: Archive,
            label: t('archive'),
            onSelect: () => ask({ about: 'archiving' }),
          },
          {
            icon: Trash2,
            label: c('delete'),
            danger: true,
            onSelect: () => ask({ about: 'deletion' }),
          },
        ]}
      />
      <Suspense>
        {question?.about === 'assignment' && <AssignDialog area={area} onClose={close} />}
        {question?.about === 'access' && <AccessDialog area={area} onClose={close} />}
        {question?.about === 'outlines' && <EarlierOutlines area={area} onClose={close} />}
      </Suspense>
      {question?.about === 'name' && <RenameDialog area={area} onClose={close} />}
      {question?.about === 'deletion' && (
        <ConfirmDialog
          title={t('deleteTitle', { name })}
          confirmLabel={t('deleteArea')}
          danger
          busy={remove.busy}
          onConfirm={remove.run}
          onClose={close}
        >
          {t('deleteText')}
        </ConfirmDialog>
      )}
      {question?.about === 'archiving' && (
        <ConfirmDialog
          title={t('archiveTitle', { name })}
          confirmLabel={t('archive')}
          busy={archive.busy}
          onConfirm={archive.run}
          onClose={close}
        >
          {question.because && <Notice tone="danger">{question.because}</Notice>}
          <p>{t('archiveText')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
