import type { ReactElement } from 'react';
import { list, optional, shape, text } from '../../../contract/toolkit';
import { depthToTyped } from '../../../domain/readings/depth';
import { hectaresIn, RATE_UNITS } from '../../../domain/surface/rates';
import { safeFileName, slugOf } from '../../../domain/file-names';
import { layerAsGeoJson, type Layer } from '../../../formats/layers/layer';
import { FormDialog, saveFile, useAccess, useKeptForm } from '../../../runtime';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { useMessages, useUnits } from '../../../ui/language';
import { useMapPhrases } from '../use-map-phrases';
import { classedLand, classesLayer, placesLayer, type Scene } from './layers';
import { messages } from './messages';
import { RATE, RateFields, type ExportValues } from './rate-fields';

const FORMATS = ['shapefile', 'geojson'] as const;
const RATES = shape({ product: optional(text(200)), rates: list(RATE) });

/** Terminals stumble over accents and spaces in a file's name. */
function fileName(...parts: string[]): string {
  return safeFileName(slugOf(...parts));
}

async function save(layer: Layer, format: ExportValues['format'], name: string): Promise<void> {
  if (format === 'geojson')
    return saveFile(
      new Blob([layerAsGeoJson(layer)], { type: 'application/geo+json' }),
      `${name}.geojson`,
    );
  const { layerAsShapefile } = await import('../../../formats/layers/shapefile');
  saveFile(await layerAsShapefile(layer, name), `${name}.zip`);
}

export function ExportDialog({
  scene,
  onClose,
}: {
  scene: Scene;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const titleOf = useMapPhrases().series;
  const units = useUnits();
  const mayRate = useAccess().can('fieldWork');
  const { values, series, breaks } = scene;
  const land = classedLand(scene);
  const offered = {
    points: true,
    cells: values.places.some(({ geometry }) => geometry),
    classes: land.length > 0,
    rates: land.length > 0 && mayRate,
  };
  const contents = (['points', 'cells', 'classes', 'rates'] as const).filter((key) => offered[key]);

  const initial: ExportValues = {
    content: offered.cells ? 'cells' : 'points',
    format: 'shapefile',
    product: '',
    unit: RATE_UNITS[units][0],
    rates: [...breaks, 0].map(() => ''),
  };
  // Rates suit only the classes of one map.
  const subject = [
    values.name,
    values.places[0]?.location,
    values.date,
    series.test,
    series.depth,
    breaks,
  ];
  const form = useKeptForm({
    keptAs: ['map-export', JSON.stringify(subject)],
    initial,
    struct: RATES,
    toInput: ({ content, product, rates }) => ({
      product,
      // A class with no land needs no rate.
      rates:
        content === 'rates'
          ? rates.map((typed, rank) => (hectaresIn(land, rank) > 0 ? typed : 0))
          : [],
    }),
    rules: ({ content, product }) => ({
      product: content === 'rates' && !product.trim() && 'required',
    }),
    guarded: false,
    async onSubmit({ product = '', rates }): Promise<void> {
      const { content, format, unit } = form.values;
      const isOfPlaces = content === 'points' || content === 'cells';
      const rated = content === 'rates' ? { product, unit, byRank: rates } : undefined;
      const layer = isOfPlaces
        ? placesLayer(scene, content, titleOf)
        : classesLayer(scene, titleOf, rated);
      await save(
        layer,
        format,
        fileName(
          values.name,
          values.date,
          content,
          isOfPlaces ? '' : series.test,
          depthToTyped(series.depth),
        ),
      );
    },
  });
  const { content } = form.values;

  return (
    <FormDialog title={titleOf(series)} form={form} submitLabel={t('download')} onClose={onClose}>
      <ChoiceField
        {...form.field('content')}
        label={t('content')}
        hint={t(`about.${content}`)}
        options={optionsOf(contents, (key) => t(`content.${key}`))}
      />
      {content === 'rates' && <RateFields {...{ form, land, breaks }} />}
      <ChoiceField
        {...form.field('format')}
        label={t('format')}
        options={optionsOf(FORMATS, (key) => t(`format.${key}`))}
      />
    </FormDialog>
  );
}
