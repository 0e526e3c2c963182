import { useRef, type ReactElement } from 'react';
import { copyWords } from '../i18n/copying';
import { useAction } from '../runtime';
import { Button } from '../ui/button';
import { Copy } from '../ui/icons';
import { useMessages } from '../ui/language';
import { useStyles } from '../ui/styles';
import { useNotify } from '../ui/toasts';
import css from './copy-block.css?inline';

/** A secret, a link or a snippet, with a button that copies it. */
export function CopyBlock({ label, text }: { label: string; text: string }): ReactElement {
  useStyles(css);
  const t = useMessages(copyWords);
  const notify = useNotify();
  const block = useRef<HTMLPreElement>(null);
  const copy = useAction(async () => {
    try {
      await navigator.clipboard.writeText(text);
      notify('good', t('copied'), 1000);
    } catch {
      // There is no clipboard on plain HTTP.
      if (block.current) getSelection()?.selectAllChildren(block.current);
      notify('info', t('copyYourself'));
    }
  });
  return (
    <div className="copy-block" role="group" aria-label={label}>
      <div className="row apart">
        <strong className="small">{label}</strong>
        <Button variant="quiet" icon={Copy} onClick={copy.run}>
          {t('copy')}
        </Button>
      </div>
      <pre ref={block}>{text}</pre>
    </div>
  );
}
