import { resultWords } from '../../i18n/results';
import { testWords } from '../../i18n/tests';
import { saveFile, useAction } from '../../runtime';
import type { Action } from '../../runtime/use-action';
import { useLanguage, useMessages } from '../../ui/language';
import { useCropName } from '../crops';
import type { ExportedSample } from './csv-rows';
import { usePhrases } from './use-phrases';

/** Saves results as a CSV file, a value a row. The writer loads on the first press. */
export function useCsvExport(filename: string, samples: () => ExportedSample[]): Action<[]> {
  const wording = {
    r: useMessages(resultWords),
    names: useMessages(testWords),
    phrases: usePhrases(),
  };
  const language = useLanguage();
  const cropName = useCropName();
  return useAction(async () => {
    const [{ resultRows }, { writeCsv }, v] = await Promise.all([
      import('./csv-rows'),
      import('../../formats/csv'),
      import('../../i18n/valuation').then(({ valuationWords }) => valuationWords.load(language)),
    ]);
    const named = samples().map((sample) => ({ ...sample, crop: cropName(sample.crop) }));
    saveFile(
      new Blob([writeCsv(resultRows({ ...wording, v }, named))], {
        type: 'text/csv;charset=utf-8',
      }),
      filename,
    );
  });
}
