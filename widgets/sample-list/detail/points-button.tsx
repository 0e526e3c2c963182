import type { ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { saveFile, useAction } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Download } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';

/** Saves the points at which a sample was taken, for a GPS receiver to lead back to. */
export function PointsButton({ sample }: { sample: Sample }): ReactElement {
  const t = useMessages(messages);
  const save = useAction(async () => {
    const { GPX_TYPE, writeGpx } = await import('../../../src/formats/boundaries/write');
    const points = sample.subSamples.map(({ location: at, date: time, description }, index) => ({
      name: `${sample.name} ${index + 1}`,
      at,
      time,
      description,
    }));
    saveFile(
      new Blob([writeGpx(points)], { type: GPX_TYPE }),
      `points-${sample.container?.code ?? 'sample'}.gpx`,
    );
  });
  return (
    <Button icon={Download} busy={save.busy} onClick={() => save.run()}>
      {t('exportPoints')}
    </Button>
  );
}
