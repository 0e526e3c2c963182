import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { anyText, list } from '../../src/contract/toolkit';
import { parseKitCode } from '../../src/domain/kits';
import { KitScanner } from '../../src/parts/camera/kit-scanner';
import { useKeptWork, useNavigation } from '../../src/runtime';
import { formDraftKind } from '../../src/runtime/draft-kind';
import { Button } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { TextField } from '../../src/ui/fields';
import { PackageCheck, ScanLine } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { useLatest } from '../../src/ui/use-latest';
import { messages } from './messages';
import { isUnsettled, ReceiptRow, toneOfReceipt, useReceiptText } from './receipt-row';
import { useReceipts } from './use-receipts';

const MAX_TYPED = 500;
const SCANS_DRAFT = formDraftKind('scans', list(anyText));

export function Reception(): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const textOf = useReceiptText();
  const { guard } = useNavigation();
  const { receipts, receive, retry } = useReceipts();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  /** The codes seen since the camera opened, which reports a label in every frame. Null when shut. */
  const [seen, setSeen] = useState<Set<string> | null>(null);

  // Oldest first. A kit is received only once, so sending a scan again does no harm.
  const unsettled = receipts
    .filter(isUnsettled)
    .map(({ code }) => code)
    .reverse();
  useKeptWork(SCANS_DRAFT, '', unsettled.length > 0 ? unsettled : null, (codes) =>
    codes.forEach(receive),
  );
  const isUnsaved = useLatest(() => unsettled.length > 0);
  useEffect(() => guard?.(isUnsaved), [guard, isUnsaved]);

  // The camera covers the list, so each outcome is also told over it.
  const newest = receipts.find(({ sample, failure }) => sample ?? failure);
  const announce = useLatest(() => seen && newest && notify(toneOfReceipt(newest), textOf(newest)));
  useEffect(() => void announce(), [newest, announce]);

  function take(): void {
    if (typed.trim()) receive(parseKitCode(typed) ?? typed.trim());
    setTyped('');
    input.current?.focus();
  }

  /** Scanners end a code with Enter or, when so set, with Tab. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && !(event.key === 'Tab' && parseKitCode(typed))) return;
    event.preventDefault();
    take();
  }

  const count = receipts.filter(({ sample }) => sample).length;
  return (
    <Section
      title={t('reception')}
      aside={count > 0 && <Badge tone="good">{t('receivedCount', { count })}</Badge>}
    >
      <div className="reception">
        <TextField
          ref={input}
          label={t('kitCode')}
          value={typed}
          maxLength={MAX_TYPED}
          autoComplete="off"
          inputMode="numeric"
          enterKeyHint="send"
          // At a desk a scanner can start at once. On a phone, focus would raise the keyboard.
          autoFocus={matchMedia('(pointer: fine)').matches}
          onChange={setTyped}
          onKeyDown={onKeyDown}
        />
        <Button icon={ScanLine} onClick={() => setSeen(new Set())}>
          {t('scan')}
        </Button>
        <Button variant="primary" icon={PackageCheck} onClick={take}>
          {t('receive')}
        </Button>
      </div>
      <ul className="divided receipts" aria-live="polite" aria-label={t('scans')}>
        {receipts.map((receipt) => (
          <ReceiptRow key={receipt.number} receipt={receipt} onRetry={() => retry(receipt)} />
        ))}
      </ul>
      {seen && (
        <KitScanner
          onClose={() => setSeen(null)}
          onCode={(code) => {
            if (!seen.has(code)) receive(code);
            seen.add(code);
          }}
        />
      )}
    </Section>
  );
}
