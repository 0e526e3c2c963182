import type { ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { FieldMaps } from '../../src/parts/field-map';
import { LinkButton, useAccess } from '../../src/runtime';
import { Grid3x3 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';

/** A raster project's zones are sampled by grid, and this shows each one's map. */
export function ZoneMaps({ project }: { project: Project }): ReactElement[] {
  const t = useMessages(messages);
  const mayWork = useAccess().can('fieldWork');
  return project.mainContrast.cropZones.map(({ _id: areaId, cropZoneName: name }) => (
    <FieldMaps
      key={areaId}
      areaId={areaId}
      title={t('mapOf', { name })}
      otherwise={
        <Section title={t('mapOf', { name })}>
          <div className="row apart wrap">
            <p className="muted">{t('noMap')}</p>
            {mayWork && (
              <LinkButton icon={Grid3x3} intent={{ to: 'visit', areaId }}>
                {t('sampleByGrid')}
              </LinkButton>
            )}
          </div>
        </Section>
      }
    />
  ));
}
