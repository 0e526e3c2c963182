import type { ReactElement } from 'react';
import { RESULT_STAGES, type ResultStage } from '../../../src/domain/results';
import { messages as reviewWords } from '../../../src/parts/column-review/messages';
import { useTestLabel } from '../../../src/parts/results/use-test-label';
import { saveFile, useAction } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Download } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import { templateRows, type TemplateSources } from './template-rows';

const WRITERS = {
  XLSX: async (rows: string[][]) =>
    (await import('../../../src/formats/tables/write-workbook')).writeWorkbook(rows),
  CSV: async (rows: string[][]) =>
    new Blob([(await import('../../../src/formats/csv')).writeCsv(rows)], {
      type: 'text/csv;charset=utf-8',
    }),
};
const FORMATS = ['XLSX', 'CSV'] as const;

export function Templates(sources: TemplateSources): ReactElement {
  const [t, r] = [useMessages(messages), useMessages(reviewWords)];
  const label = useTestLabel();
  const save = useAction(async (stage: ResultStage, format: (typeof FORMATS)[number]) => {
    const file = await WRITERS[format](templateRows({ t, r, label }, stage, sources));
    saveFile(file, `edafo-${stage}.${format.toLowerCase()}`);
  });
  return (
    <section className="stack tight">
      <h3>{t('templates')}</h3>
      <p className="muted small">{t('templatesHint')}</p>
      {RESULT_STAGES.map((stage) => (
        <div key={stage} className="row">
          <span className="grow">{t(`stage.${stage}`)}</span>
          {FORMATS.map((format) => (
            <Button
              key={format}
              icon={Download}
              aria-label={`${t(`stage.${stage}`)}, ${format}`}
              onClick={() => save.run(stage, format)}
            >
              {format}
            </Button>
          ))}
        </div>
      ))}
    </section>
  );
}
