import { AreaMap, AreaProfile, EdafoProvider, Logbook } from 'edafo/react';
import { useState, type ReactElement } from 'react';

export function FieldDesk({ apiBase }: { apiBase: string }): ReactElement {
  const [areaId, setAreaId] = useState<string>();
  const [saves, setSaves] = useState(0);
  return (
    <EdafoProvider apiBase={apiBase} tokenUrl="token" theme="dark">
      <header>
        <h1>Field desk</h1>
        <p role="status">Fictitious data. Logbook changes on this visit: {saves}</p>
      </header>
      <main>
        <AreaMap className="map" onChange={(change) => setAreaId(change.areaId ?? undefined)} />
        <Logbook className="log" areaId={areaId} onSaved={() => setSaves(saves + 1)} />
        {areaId && <AreaProfile className="profile" areaId={areaId} />}
      </main>
    </EdafoProvider>
  );
}
