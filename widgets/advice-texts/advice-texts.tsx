import { useState, type ReactElement } from 'react';
import {
  deleteAdviceText,
  listAdviceTexts,
  type AdviceText,
} from '../../src/contract/advice/advice-texts';
import { common } from '../../src/i18n/common';
import { useCropName } from '../../src/parts/crops';
import { ConfirmAction, Loaded, useQuery, useSend } from '../../src/runtime';
import { ActionMenu } from '../../src/ui/action-menu';
import { Button } from '../../src/ui/button';
import { MessageSquareText, PenLine, Plus, Trash2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { messages } from './messages';
import { TextDialog } from './text-dialog';

function TextCard({ text }: { text: AdviceText }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const cropName = useCropName();
  const send = useSend();
  const [open, setOpen] = useState<'edit' | 'delete' | null>(null);
  const close = (): void => setOpen(null);
  const { _id, title, test, crop } = text;
  return (
    <li className="card stack tight">
      <div className="row">
        <div className="grow">
          <strong>{title}</strong>
          <p className="muted small">
            {test ? <em>{test}</em> : t('anyOrganism')} · {crop ? cropName(crop) : t('anyCrop')}
          </p>
        </div>
        <ActionMenu
          title={title}
          actions={[
            { icon: PenLine, label: c('edit'), onSelect: () => setOpen('edit') },
            { icon: Trash2, label: c('delete'), danger: true, onSelect: () => setOpen('delete') },
          ]}
        />
      </div>
      <p className="prose small">{text.text}</p>
      {open === 'edit' && <TextDialog text={text} onClose={close} />}
      {open === 'delete' && (
        <ConfirmAction
          danger
          title={t('deleteText')}
          action={() => send(deleteAdviceText, { _id })}
          onClose={close}
        >
          {t('deleteNote')}
        </ConfirmAction>
      )}
    </li>
  );
}

/** The distributor's own wording, which its advisors start from. */
export function AdviceTexts(): ReactElement {
  const t = useMessages(messages);
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Page>
      <Loaded query={useQuery(listAdviceTexts, {})}>
        {({ texts }) =>
          texts.length === 0 ? (
            <Empty icon={MessageSquareText} title={t('none')} text={t('about')} />
          ) : (
            <>
              <p className="muted">{t('about')}</p>
              <ul className="card-grid">
                {texts.map((text) => (
                  <TextCard key={text._id} text={text} />
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
      <ActionBar>
        <Button variant="primary" icon={Plus} onClick={() => setIsAdding(true)}>
          {t('add')}
        </Button>
      </ActionBar>
      {isAdding && <TextDialog onClose={() => setIsAdding(false)} />}
    </Page>
  );
}
