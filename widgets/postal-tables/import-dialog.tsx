import type { ReactElement } from 'react';
import { importPostalCodes, POSTAL_BATCH } from '../../src/contract/farms/postal';
import { FilePicker } from '../../src/parts/files/file-picker';
import { ImportActions } from '../../src/parts/files/import-actions';
import { ProblemList } from '../../src/parts/files/problem-list';
import { useBatches } from '../../src/parts/files/use-batches';
import { useFileReading } from '../../src/parts/files/use-file-reading';
import { useAction } from '../../src/runtime';
import { Dialog } from '../../src/ui/dialog';
import { useFormat, useLanguage, useMessages } from '../../src/ui/language';
import { Facts } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { countryName } from './country';
import { messages } from './messages';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const [format, language, notify, batches] = [
    useFormat(),
    useLanguage(),
    useNotify(),
    useBatches(),
  ];
  const reading = useFileReading('postal');
  const { source, codes = [], problems = [] } = reading.data ?? {};
  const countries = [...new Set(codes.map(({ country }) => country))];
  const [first] = codes;

  const save = useAction(async () => {
    await batches.send(importPostalCodes, {
      items: codes,
      size: POSTAL_BATCH,
      inputOf: (batch) => ({ codes: batch }),
    });
    notify('good', t('imported', { count: codes.length }));
    onClose();
  });

  return (
    <Dialog title={t('title')} onClose={save.busy ? undefined : onClose}>
      <FilePicker reading={reading} hint={t('formats')} disabled={save.busy} />
      {first && (
        <Facts
          facts={[
            [t('source'), source],
            [
              t('countries'),
              format.list(countries.map((country) => countryName(country, language))),
            ],
            [t('codes'), format.number(codes.length)],
            [t('places'), format.number(codes.reduce((sum, { places }) => sum + places.length, 0))],
            [
              t('example'),
              [first.code, ...Object.values<string>({ ...first.places[0] })].join(', '),
            ],
          ]}
        />
      )}
      <ProblemList problems={problems} tone="warning" title={t('leftOut')} />
      <ImportActions
        label={t('import')}
        action={save}
        disabled={!first}
        progress={batches.progress}
        onClose={onClose}
      />
    </Dialog>
  );
}
