import { useState, type ReactElement } from 'react';
import { listAllAreas } from '../../contract/farms/areas';
import { listHistoryImports } from '../../contract/results/history';
import type { LayoutChoice } from '../../domain/imports';
import { common } from '../../i18n/common';
import { resultWords } from '../../i18n/results';
import { Loaded, useQuery } from '../../runtime';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { useMessages } from '../../ui/language';
import { FilePicker } from '../files/file-picker';
import { useFileReading } from '../files/use-file-reading';
import { useKeptChoices } from '../files/use-kept-choices';
import { EarlierImports } from './earlier-imports';
import { messages } from './messages';
import { Review } from './review';
import { TallyNotice } from './tally-notice';
import type { Tally } from './use-tally';

interface PastResultsDialogProps {
  clientId: string;
  onClose: () => void;
}

export function PastResultsDialog({ clientId, onClose }: PastResultsDialogProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const r = useMessages(resultWords);
  const earlier = useQuery(listHistoryImports, { client: clientId });
  const areas = useQuery(listAllAreas, { organizationId: clientId });
  const [choice, setChoice] = useState<LayoutChoice>({});
  const [filesChosen, setFilesChosen] = useState(0);
  const [isSending, setIsSending] = useState(false);
  const [done, setDone] = useState<Tally | null>(null);
  const reading = useFileReading('results', choice);
  const { remembered, ...columns } = choice;
  useKeptChoices({
    keptAs: ['history-columns', clientId],
    file: done ? null : reading.file,
    blank: {},
    choices: columns,
    restore: (kept) => setChoice({ ...kept, remembered }),
  });

  function onChoose(): void {
    // Taken once, since each batch that is sent reloads the list.
    const layouts = earlier.data?.layouts.map(
      ({ signature, answers }) =>
        [
          signature,
          Object.fromEntries(answers.map(({ about, answer }) => [about, answer])),
        ] as const,
    );
    setChoice({ remembered: Object.fromEntries(layouts ?? []) });
    setFilesChosen(filesChosen + 1);
  }

  return (
    <Dialog title={r('importPast')} wide onClose={isSending ? undefined : onClose}>
      <Loaded query={earlier}>
        {({ imports }) => (
          <>
            {done ? (
              <TallyNotice tally={done} isDone />
            ) : (
              <FilePicker
                reading={reading}
                onChoose={onChoose}
                hint={t('hint')}
                disabled={isSending}
              />
            )}
            {reading.data && !done ? (
              <Loaded query={areas}>
                {({ soilAreas }) =>
                  reading.data && (
                    <Review
                      key={filesChosen}
                      {...{ clientId, choice, onClose }}
                      file={reading.file}
                      results={reading.data}
                      areas={soilAreas}
                      isReading={reading.busy}
                      onChoice={(next) => setChoice({ ...next, remembered })}
                      onSending={setIsSending}
                      onDone={setDone}
                    />
                  )
                }
              </Loaded>
            ) : (
              <>
                <EarlierImports imports={imports} />
                <DialogActions>
                  <Button onClick={onClose}>{c('close')}</Button>
                </DialogActions>
              </>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
