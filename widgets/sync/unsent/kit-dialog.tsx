import { useState, type ReactElement } from 'react';
import { shape, text } from '../../../src/contract/toolkit';
import { formatKitCode, parseKitCode } from '../../../src/domain/kits';
import { kitWords } from '../../../src/i18n/kits';
import { KitScanner } from '../../../src/parts/camera/kit-scanner';
import { FormDialog, useKeptForm } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { TextField } from '../../../src/ui/fields';
import { ScanLine } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { kitOf } from './kinds';
import { withKit, type FixDialogProps } from './fixes';

const KIT = shape({ folio: text(200) });

export function KitDialog({ item, onFix, onClose }: FixDialogProps): ReactElement {
  const t = useMessages(messages);
  const k = useMessages(kitWords);
  const [scanning, setScanning] = useState(false);
  const form = useKeptForm({
    keptAs: ['other-kit', item.key],
    initial: { folio: '' },
    struct: KIT,
    rules: ({ folio }) => ({ folio: !parseKitCode(folio) && 'required' }),
    guarded: false,
    onSubmit: async ({ folio }) => onFix(withKit(item, folio)),
  });
  const folio = form.field('folio');

  return (
    <FormDialog title={t('changeKit')} form={form} submitLabel={t('sendAgain')} onClose={onClose}>
      <p>{t('changeKitText', { code: formatKitCode(parseKitCode(kitOf(item) ?? '') ?? '') })}</p>
      <Button icon={ScanLine} onClick={() => setScanning(true)}>
        {t('scan')}
      </Button>
      <TextField
        {...folio}
        label={k('code')}
        error={folio.error && t('enterKit')}
        inputMode="numeric"
        autoComplete="off"
      />
      {scanning && (
        <KitScanner
          onClose={() => setScanning(false)}
          onCode={(code) => {
            folio.onChange(formatKitCode(code));
            setScanning(false);
          }}
        />
      )}
    </FormDialog>
  );
}
