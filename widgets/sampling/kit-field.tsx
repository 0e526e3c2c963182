import { useState, type ReactElement } from 'react';
import { listKitCodes } from '../../src/contract/kits';
import { formatKitCode, parseKitCode } from '../../src/domain/kits';
import { KitScanner } from '../../src/parts/camera/kit-scanner';
import { useQuery, type Bound } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { TextField } from '../../src/ui/fields';
import { ScanLine } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useDebounced } from '../../src/ui/use-debounced';
import { messages } from './messages';

const SUGGESTIONS = 4;

/** A kit's code: scanned, typed whole, or picked after typing a few of its digits. */
export function KitField({
  clientId,
  ...field
}: Bound<string> & { clientId: string }): ReactElement {
  const t = useMessages(messages);
  const [scanning, setScanning] = useState(false);
  const search = useDebounced(field.value.trim());
  const isPartial = search !== '' && !parseKitCode(field.value);
  const { data } = useQuery(listKitCodes, isPartial ? { search, client: clientId } : null);
  const choose = (code: string): void => field.onChange(formatKitCode(code));

  return (
    <div className="kit-entry">
      <Button icon={ScanLine} onClick={() => setScanning(true)}>
        {t('scan')}
      </Button>
      <TextField
        {...field}
        label={t('kitCode')}
        hint={t('kitHint')}
        inputMode="numeric"
        autoComplete="off"
        maxLength={200}
      />
      {data && data.containers.length > 0 && (
        <div className="chips small figures" role="group" aria-label={t('kitMatches')}>
          {data.containers.slice(0, SUGGESTIONS).map(({ code }) => (
            <button key={code} type="button" className="chip" onClick={() => choose(code)}>
              {formatKitCode(code)}
            </button>
          ))}
        </div>
      )}
      {scanning && (
        <KitScanner
          onClose={() => setScanning(false)}
          onCode={(code) => {
            choose(code);
            setScanning(false);
          }}
        />
      )}
    </div>
  );
}
