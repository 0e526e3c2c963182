import type { ReactElement } from 'react';
import { getResults, type Publication, type Results } from '../../src/contract/results/results';
import { common } from '../../src/i18n/common';
import { resultWords } from '../../src/i18n/results';
import type { ExportedSample } from '../../src/parts/results/csv-rows';
import { useCsvExport } from '../../src/parts/results/use-csv-export';
import { useDownload, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Download, Sheet } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

interface PdfButtonProps {
  folio: string;
  asOf?: string;
  /** Nothing is published yet, so a press only says so. */
  missing?: boolean;
}

/** The folio's PDF, as it is now or as it stood at `asOf`. */
export function PdfButton({ folio, asOf, missing }: PdfButtonProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const send = useSend();
  const notify = useNotify();
  const filename = ['edafo', folio, asOf?.slice(0, 10)].filter(Boolean).join('-');
  const pdf = useDownload(
    `${filename}.pdf`,
    async () => (await send(getResults, { folio, asOf })).url,
  );
  const press = missing ? (): void => notify('info', t('noPdf')) : pdf.run;
  return (
    <Button icon={Download} busy={pdf.busy} onClick={press}>
      {c('downloadPdf')}
    </Button>
  );
}

function exported({ analysis, results_measure, results_valuation }: Results): ExportedSample[] {
  return analysis.receptions.flatMap(({ container: { code, sample } }) => {
    const isOwn = (result: Publication): boolean => result.sample === sample._id;
    const measured = results_measure.measure.find(isOwn);
    if (!measured) return [];
    return {
      ...measured,
      folio: analysis.folio,
      name: measured.areaName,
      date: sample.dateTaken ?? analysis.date,
      kit: code,
      source: null,
      location: (sample.part && sample.subSamples[0]?.location) ?? null,
      valuation: results_valuation.valuation.find(isOwn),
    };
  });
}

export function Downloads({ results }: { results: Results }): ReactElement {
  const r = useMessages(resultWords);
  const csv = useCsvExport(`edafo-${results.code}.csv`, () => exported(results));
  return (
    <div className="row wrap result-downloads">
      <PdfButton folio={results.code} missing={!results.url} />
      {results.url && (
        <Button icon={Sheet} busy={csv.busy} onClick={csv.run}>
          {r('exportCsv')}
        </Button>
      )}
    </div>
  );
}
