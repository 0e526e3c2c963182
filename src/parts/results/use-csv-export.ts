import { resultWords } from '../../i18n/results';
import { saveFile, useAction } from '../../runtime';
import type { Action } from '../../runtime/use-action';
import { useMessages } from '../../ui/language';
import { useCropName } from '../crops';
import type { ExportedSample } from './csv-rows';

/** Saves results as a CSV file, a value a row. The writer loads on the first press. */
export function useCsvExport(filename: string, samples: () => ExportedSample[]): Action<[]> {
  const r = useMessages(resultWords);
  const cropName = useCropName();
  return useAction(async () => {
    const { resultsCsv } = await import('./csv-rows');
    const named = samples().map((sample) => ({ ...sample, crop: cropName(sample.crop) }));
    saveFile(new Blob([resultsCsv(r, named)], { type: 'text/csv;charset=utf-8' }), filename);
  });
}
