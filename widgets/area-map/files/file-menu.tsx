import { useContext, type ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import { useAccess, useAction } from '../../../src/runtime';
import { ActionMenu, type MenuAction } from '../../../src/ui/action-menu';
import { Download, FileUp } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { OpenImportContext } from './area-import';
import type { ExportFormat } from './export';

interface FileMenuProps {
  all: readonly Area[];
  shown: readonly Area[];
}

export function FileMenu({ all, shown }: FileMenuProps): ReactElement {
  const t = useMessages(messages);
  const openImport = useContext(OpenImportContext);
  const { can, spans } = useAccess();
  const mayImport = can('fieldWork') && spans('organization');
  const save = useAction(async (areas: readonly Area[], format: ExportFormat) =>
    (await import('./export')).saveAreas(areas, format),
  );

  /** While the map shows only some areas, each action says which ones it writes. */
  function exportsOf(areas: readonly Area[], scope?: 'ofAll' | 'ofOwn'): (MenuAction | false)[] {
    const exporting = (format: ExportFormat, action: string): MenuAction => ({
      icon: Download,
      label: scope ? t(scope, { action, count: areas.length }) : action,
      onSelect: () => save.run(areas, format),
    });
    return [
      areas.length > 0 && exporting('geojson', t('export', { format: 'GeoJSON' })),
      areas.length > 0 && exporting('kml', t('export', { format: 'KML' })),
      areas.some(({ targetLocations }) => targetLocations.length > 0) &&
        exporting('gpx', t('exportPoints')),
    ];
  }

  return (
    <ActionMenu
      title={t('files')}
      actions={[
        mayImport &&
          openImport !== null && { icon: FileUp, label: t('import'), onSelect: openImport },
        ...(shown.length < all.length
          ? [...exportsOf(all, 'ofAll'), ...exportsOf(shown, 'ofOwn')]
          : exportsOf(all)),
      ]}
    />
  );
}
