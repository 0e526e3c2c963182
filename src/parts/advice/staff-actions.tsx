import { useState, type ReactElement } from 'react';
import { withdrawAdvice } from '../../contract/advice/recommendations';
import type { Advice } from '../../contract/results/advice';
import { ConfirmAction, LinkButton, useAccess, useSend } from '../../runtime';
import { ActionMenu } from '../../ui/action-menu';
import { Button } from '../../ui/button';
import { ClipboardPlus, PenLine, Trash2 } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { usePhrases } from '../results/use-phrases';
import { AdviceDialog } from './advice-dialog';
import { messages } from './staff-messages';
import type { AdviceSubject } from './subject';
import { treatmentIntent } from './treatment-intent';

export function StaffActions({
  subject,
  isAdvised,
}: {
  subject: AdviceSubject;
  isAdvised: boolean;
}): ReactElement {
  const t = useMessages(messages);
  const phrases = usePhrases();
  const { can } = useAccess();
  const [isWriting, setIsWriting] = useState(false);
  const {
    areaId,
    name,
    threats: [worst],
  } = subject;
  const title = worst ? `${phrases.title(worst)}, ${name}` : name;
  return (
    <>
      <Button
        variant={isAdvised ? 'plain' : 'primary'}
        icon={PenLine}
        onClick={() => setIsWriting(true)}
      >
        {t(isAdvised ? 'writeMore' : 'write')}
      </Button>
      {areaId && can('manageProfits') && (
        <LinkButton
          icon={ClipboardPlus}
          intent={treatmentIntent(areaId, title, worst?.organismType)}
        >
          {t('propose')}
        </LinkButton>
      )}
      {isWriting && <AdviceDialog subject={subject} onClose={() => setIsWriting(false)} />}
    </>
  );
}

/** Signed words are not edited. Their author or a manager replaces them, or takes them back. */
export function AdviceMenu({
  subject,
  advice,
}: {
  subject: AdviceSubject;
  advice: Advice;
}): ReactElement | null {
  const t = useMessages(messages);
  const send = useSend();
  const { account, can } = useAccess();
  const [open, setOpen] = useState<'revise' | 'withdraw' | null>(null);
  const close = (): void => setOpen(null);
  if (advice.authorId !== account?.userId && !can('assignClients')) return null;
  return (
    <>
      <ActionMenu
        title={advice.authorName}
        actions={[
          { icon: PenLine, label: t('revise'), onSelect: () => setOpen('revise') },
          { icon: Trash2, label: t('withdraw'), danger: true, onSelect: () => setOpen('withdraw') },
        ]}
      />
      {open === 'revise' && <AdviceDialog subject={subject} replaces={advice} onClose={close} />}
      {open === 'withdraw' && (
        <ConfirmAction
          danger
          title={t('withdraw')}
          action={() => send(withdrawAdvice, { _id: advice._id })}
          onClose={close}
        >
          {t('withdrawText')}
        </ConfirmAction>
      )}
    </>
  );
}
