import { useContext, type ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import { useAccess, useAction } from '../../../src/runtime';
import { ActionMenu } from '../../../src/ui/action-menu';
import { Download, FileUp } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { OpenImportContext } from './area-import';
import type { ExportFormat } from './export';

export function FileMenu({ areas }: { areas: readonly Area[] }): ReactElement {
  const t = useMessages(messages);
  const openImport = useContext(OpenImportContext);
  const { can, spans } = useAccess();
  const mayImport = can('fieldWork') && spans('organization');
  const save = useAction(async (format: ExportFormat) =>
    (await import('./export')).saveAreas(areas, format),
  );
  const exporting = (format: ExportFormat, label: string) => ({
    icon: Download,
    label,
    onSelect: () => save.run(format),
  });
  return (
    <ActionMenu
      title={t('files')}
      actions={[
        mayImport &&
          openImport !== null && { icon: FileUp, label: t('import'), onSelect: openImport },
        areas.length > 0 && exporting('geojson', t('export', { format: 'GeoJSON' })),
        areas.length > 0 && exporting('kml', t('export', { format: 'KML' })),
        areas.some(({ targetLocations }) => targetLocations.length > 0) &&
          exporting('gpx', t('exportPoints')),
      ]}
    />
  );
}
