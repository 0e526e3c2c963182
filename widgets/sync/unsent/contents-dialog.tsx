import { useCallback, type ReactElement } from 'react';
import type { Outbox, Unsent } from '../../../src/client/persistence';
import { setAreaTargets } from '../../../src/contract/farms/area-changes';
import { setAreaAccess } from '../../../src/contract/farms/assignments';
import { saveCropCycle } from '../../../src/contract/farms/crop-cycles';
import { finishSampling } from '../../../src/contract/sampling/sampling';
import { skipPart, startVisit, takeBag } from '../../../src/contract/sampling/visits';
import { formatKitCode, parseKitCode } from '../../../src/domain/kits';
import { kitWords } from '../../../src/i18n/kits';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { useCropName } from '../../../src/parts/crops';
import { PhotoCarousel } from '../../../src/parts/photos/carousel';
import { usePointNotes } from '../../../src/parts/samples/use-point-notes';
import { Loaded } from '../../../src/runtime';
import { Dialog } from '../../../src/ui/dialog';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Facts, type Fact } from '../../../src/ui/layout';
import { OutlineThumb } from '../../../src/ui/outline-thumb';
import { messages } from '../messages';
import { useStored } from '../use-stored';
import { baggedIn, inputFor, kitOf, outlineOf } from './kinds';

interface ContentsDialogProps {
  title: string;
  item: Unsent;
  outbox: Outbox;
  onClose: () => void;
}

/** The fields that several calls have under these names. */
type Shared = Partial<Record<'description' | 'notes', string>>;

function useFacts(item: Unsent): Fact[] {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const k = useMessages(kitWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const cropName = useCropName();
  const [sample, cycle, kit] = [
    baggedIn(item) ?? inputFor(startVisit, item)?.order,
    inputFor(saveCropCycle, item),
    kitOf(item),
  ];
  return [
    [k('code'), kit && formatKitCode(parseKitCode(kit) ?? kit)],
    [s('analysis'), sample && word(`analysis.${sample.tracingStatus}`)],
    [s('stage'), sample && word(`stage.${sample.phenologicalStage}`)],
    [t('depth'), format.depth(inputFor(takeBag, item)?.depth ?? null)],
    [
      s('points'),
      (
        inputFor(finishSampling, item)?.subsamples ??
        inputFor(setAreaTargets, item)?.targetLocations
      )?.length,
    ],
    [s('crop'), cycle && (cycle.cropCycle ? cropName(cycle.cropCycle) : word('landUse.sterile'))],
    [
      t('cycle.startDate'),
      cycle?.startDate &&
        cycle.endDate &&
        `${format.day(cycle.startDate)} – ${format.day(cycle.endDate)}`,
    ],
    [t('reason'), (inputFor(setAreaAccess, item) ?? inputFor(skipPart, item))?.reason],
  ];
}

/** What an item holds, whatever has become of it. */
export function ContentsDialog({
  title,
  item,
  outbox,
  onClose,
}: ContentsDialogProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const notesOf = usePointNotes();
  const ids = item.photoIds.join();
  const photos = useStored(
    useCallback(() => Promise.all(ids.split(',').map(outbox.photo)), [ids, outbox]),
  );
  const { description, notes } = item.input as Shared;
  const outline = outlineOf(item);
  const points = inputFor(finishSampling, item)?.subsamples ?? [];

  return (
    <Dialog title={title} onClose={onClose} wide>
      {outline && (
        <p className="row">
          <OutlineThumb boundary={outline} />
          {format.hectares(outline.areaSize)}
        </p>
      )}
      <Facts facts={useFacts(item)} />
      {(description ?? notes) && <p className="prose">{description ?? notes}</p>}
      <Loaded query={photos}>
        {(blobs) => (
          <PhotoCarousel
            label={t('itsPhotos')}
            photos={blobs.flatMap((src) => (src ? { src } : []))}
          />
        )}
      </Loaded>
      {points.length > 0 && (
        <ol className="unsent-points small figures" tabIndex={0}>
          {points.map((point, index) => (
            <li key={index}>
              {point.lat?.toFixed(5)}, {point.lng?.toFixed(5)}{' '}
              <span className="muted">{notesOf(point)}</span>
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
