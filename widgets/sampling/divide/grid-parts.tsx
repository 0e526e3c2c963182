import { useMemo, useState, type ReactElement } from 'react';
import { gridRecipe } from '../../../src/contract/farms/divisions';
import { check } from '../../../src/contract/toolkit';
import { numberToTyped } from '../../../src/domain/numbers';
import { divide, naturalAngle } from '../../../src/domain/parts/divide';
import { CELL_METRES } from '../../../src/domain/parts/part';
import { NumberField } from '../../../src/ui/fields';
import { useFormat, useMessages } from '../../../src/ui/language';
import { useDebounced } from '../../../src/ui/use-debounced';
import { PartsMap } from '../visit/parts-map';
import { messages } from './messages';
import { Outcome, type WayProps } from './outcome';

const SQUARE_METRES_PER_HECTARE = 10_000;
const USUAL = { cells: 25, longestSide: 150 };

/** A round side that gives a small field enough cells for a map. */
function usualSide(hectares: number): number {
  const side = Math.sqrt((hectares * SQUARE_METRES_PER_HECTARE) / USUAL.cells);
  return Math.max(10, Math.min(USUAL.longestSide, 10 * Math.round(side / 10)));
}

export function GridParts({ area, present }: WayProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const [typed, setTyped] = useState(() => ({
    size: numberToTyped(present?.grid?.size ?? usualSide(area.areaSize)),
    angle: numberToTyped(present?.grid?.angle ?? naturalAngle(area)),
  }));
  const settled = useDebounced(typed);
  const { value: grid, faults } = useMemo(() => check(gridRecipe, settled), [settled]);
  const divided = useMemo(() => grid && divide(area, { grid }), [area, grid]);
  const isFaulty = (key: string): boolean => faults?.some(({ path }) => path === key) ?? false;

  return (
    <div className="stack">
      <div className="columns">
        <NumberField
          label={t('size')}
          value={typed.size}
          hint={
            grid &&
            t('cellSize', { size: format.hectares(grid.size ** 2 / SQUARE_METRES_PER_HECTARE) })
          }
          error={isFaulty('size') ? t('between', CELL_METRES) : undefined}
          onChange={(size) => setTyped({ ...typed, size })}
        />
        <NumberField
          label={t('angle')}
          value={typed.angle}
          inputMode="text"
          hint={t('angleHint')}
          error={isFaulty('angle') ? t('between', { min: -180, max: 180 }) : undefined}
          onChange={(angle) => setTyped({ ...typed, angle })}
        />
      </div>
      <PartsMap area={area} parts={divided?.parts ?? []} />
      <Outcome
        {...{ area, present }}
        recipe={{ grid }}
        divided={typed === settled ? divided : undefined}
      />
    </div>
  );
}
