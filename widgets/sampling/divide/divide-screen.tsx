import { useState, type ReactElement } from 'react';
import { getArea, type Area } from '../../../src/contract/farms/areas';
import { getDivision, type Division } from '../../../src/contract/farms/divisions';
import { AreaHeading } from '../../../src/parts/area-heading';
import { Loaded, useQuery } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Page } from '../../../src/ui/layout';
import { Tabs } from '../../../src/ui/tabs';
import { DrawnZones } from './drawn-zones';
import { FileParts } from './file-parts';
import { GridParts } from './grid-parts';
import { messages } from './messages';

const WAYS = ['grid', 'drawn', 'file'] as const;

function DivideArea({ area, present }: { area: Area; present: Division | null }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const [way, setWay] = useState<(typeof WAYS)[number]>('grid');
  const Way = { grid: GridParts, drawn: DrawnZones, file: FileParts }[way];
  return (
    <Page>
      <AreaHeading name={area.name} boundary={null} details={[format.hectares(area.areaSize)]} />
      {present && <Notice>{t('replaces', { count: present.parts.length })}</Notice>}
      <Tabs
        label={t('way')}
        tabs={WAYS.map((value) => ({ value, label: t(`way.${value}`) }))}
        value={way}
        onChange={setWay}
      >
        <Way area={area} present={present} />
      </Tabs>
    </Page>
  );
}

export function DivideScreen({ areaId: id }: { areaId: string }): ReactElement {
  const [area, parts] = [useQuery(getArea, { id }), useQuery(getDivision, { id })];
  return (
    <Loaded query={area}>
      {({ soilArea }) => (
        <Loaded query={parts}>
          {({ divided }) => <DivideArea key={id} area={soilArea} present={divided.division} />}
        </Loaded>
      )}
    </Loaded>
  );
}
