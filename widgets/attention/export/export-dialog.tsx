import { useState, type ReactElement } from 'react';
import type { AttentionFilter, Choices } from '../../../src/contract/results/attention';
import {
  exportReadings,
  TABLE_FORMATS,
  type TableFormat,
} from '../../../src/contract/results/table';
import { common } from '../../../src/i18n/common';
import { useCropName } from '../../../src/parts/crops';
import { useTestOptions } from '../../../src/parts/results/use-test-options';
import { useAccess, useAction, useSend } from '../../../src/runtime';
import { Dialog } from '../../../src/ui/dialog';
import { Notice } from '../../../src/ui/feedback';
import { DateField } from '../../../src/ui/fields/text';
import { FileSpreadsheet, FileText, MapIcon } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Feeds } from './feeds';
import { messages } from './messages';

const ICONS = { xlsx: FileSpreadsheet, csv: FileText, geojson: MapIcon };

interface ExportDialogProps {
  filter: AttentionFilter;
  choices: Choices | undefined;
  onClose: () => void;
}

/** The browser fetches it by itself, so that a file of any size goes straight to disk. */
function download(url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: '' }).click();
}

export function ExportDialog({ filter, choices, onClose }: ExportDialogProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const cropName = useCropName();
  const send = useSend();
  const { can } = useAccess();
  const [period, setPeriod] = useState({ from: '', to: '' });
  const [isEmpty, setIsEmpty] = useState(false);
  const wanted = { ...filter, from: period.from || undefined, to: period.to || undefined };
  const save = useAction(async (format: TableFormat) => {
    const { url } = await send(exportReadings, { ...wanted, format });
    setIsEmpty(url === null);
    if (url) download(url);
  });

  const narrowed = [
    useTestOptions(choices?.tests, filter.test).find(({ value }) => value === filter.test)?.label,
    filter.crop && cropName(filter.crop),
    choices?.clients.find(({ _id }) => _id === filter.client)?.name,
    choices?.advisors.find(({ _id }) => _id === filter.advisor)?.name,
  ]
    .filter(Boolean)
    .join(', ');
  const isBackwards = period.to !== '' && period.to < period.from;

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p>{narrowed ? t('only', { narrowed }) : t('everything')}</p>
      <div className="columns dates">
        {(['from', 'to'] as const).map((end) => (
          <DateField
            key={end}
            label={t(end)}
            optional
            error={end === 'to' && isBackwards ? c('fault.before_start') : undefined}
            value={period[end]}
            onChange={(day) => {
              setPeriod({ ...period, [end]: day });
              setIsEmpty(false);
            }}
          />
        ))}
      </div>
      {isEmpty && <Notice tone="warning">{t('noReadings')}</Notice>}
      <div aria-busy={save.busy}>
        {TABLE_FORMATS.map((format) => {
          const Icon = ICONS[format];
          return (
            <button
              key={format}
              type="button"
              className="menu-item"
              onClick={() => save.run(format)}
            >
              <Icon />
              <span>
                <strong>{t(`format.${format}`)}</strong> <br />
                <span className="muted small">{t(`note.${format}`)}</span>
              </span>
            </button>
          );
        })}
      </div>
      {can('makeFeeds') && <Feeds filter={wanted} name={narrowed || t('allResults')} />}
    </Dialog>
  );
}
