import { useEffect, useRef, useState, type ReactElement } from 'react';
import { listKitCodes } from '../../src/contract/sampling/kits';
import { formatKitCode, parseKitCode } from '../../src/domain/kits';
import { failures } from '../../src/i18n/failures';
import { kitWords } from '../../src/i18n/kits';
import { KitScanner } from '../../src/parts/camera/kit-scanner';
import { useOutbox, useQuery, type Bound } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { TextField } from '../../src/ui/fields';
import { ScanLine } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { useDebounced } from '../../src/ui/use-debounced';
import type { KitRefusal } from './draft';
import { messages } from './messages';

const SUGGESTIONS = 4;

interface KitFieldProps extends Bound<string> {
  clientId: string;
  refusal: KitRefusal | undefined;
  /** Given the picture that a code was scanned from. */
  onPicture: (picture: File, code: string) => void;
}

/** A kit's code: scanned, typed whole, or picked after typing a few of its digits. */
export function KitField({ clientId, refusal, onPicture, ...field }: KitFieldProps): ReactElement {
  const t = useMessages(messages);
  const k = useMessages(kitWords);
  const failure = useMessages(failures);
  const input = useRef<HTMLInputElement>(null);
  const [scanning, setScanning] = useState(false);
  const code = parseKitCode(field.value);
  const search = useDebounced(field.value.trim());
  const isPartial = search !== '' && !code && !parseKitCode(search);
  const found = useQuery(listKitCodes, isPartial ? { search, client: clientId } : null).data;
  // With no signal the server cannot refuse a code until the bag is sealed, so the device warns now.
  const isOffline = Boolean(useOutbox(({ unreachable }) => unreachable));
  const known = useQuery(
    listKitCodes,
    code && isOffline ? { search: code, client: clientId } : null,
  ).data;
  const choose = (chosen: string): void => field.onChange(formatKitCode(chosen));

  const refused = refusal?.code === code ? refusal.reason : undefined;
  useEffect(() => {
    if (refused) input.current?.focus();
  }, [refused]);

  return (
    <Section title={t('kit')}>
      <div className="kit-entry">
        <Button icon={ScanLine} onClick={() => setScanning(true)}>
          {t('scan')}
        </Button>
        <TextField
          {...field}
          ref={input}
          label={k('code')}
          hint={t(found?.containers.length === 0 ? 'noKitMatches' : 'kitHint')}
          error={refused ? failure(refused) : field.error}
          inputMode="numeric"
          autoComplete="off"
          maxLength={200}
        />
        {refused && <Notice>{t('workKept')}</Notice>}
        {!refused && known?.containers.length === 0 && (
          <Notice tone="warning">{t('kitUnknown')}</Notice>
        )}
        {found && found.containers.length > 0 && (
          <div className="chips small figures" role="group" aria-label={t('kitMatches')}>
            {found.containers.slice(0, SUGGESTIONS).map((kit) => (
              <button key={kit._id} type="button" className="chip" onClick={() => choose(kit.code)}>
                {formatKitCode(kit.code)}
              </button>
            ))}
          </div>
        )}
      </div>
      {scanning && (
        <KitScanner
          onClose={() => setScanning(false)}
          onPicture={onPicture}
          onCode={(scanned) => {
            choose(scanned);
            setScanning(false);
          }}
        />
      )}
    </Section>
  );
}
