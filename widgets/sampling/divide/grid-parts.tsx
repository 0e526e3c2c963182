import { useMemo, useState, type ReactElement } from 'react';
import { gridRecipe } from '../../../src/contract/farms/divisions';
import { check, number } from '../../../src/contract/toolkit';
import { numberToTyped } from '../../../src/domain/numbers';
import { divide, naturalAngle } from '../../../src/domain/parts/divide';
import { NumberField } from '../../../src/ui/fields';
import { useFormat, useMessages } from '../../../src/ui/language';
import { useDebounced } from '../../../src/ui/use-debounced';
import { PartsMap } from '../visit/parts-map';
import {
  sideInMetres,
  sideLimits,
  sideToTyped,
  SQUARE_METRES_PER_HECTARE,
  usualSide,
} from './cell-side';
import { messages } from './messages';
import { Outcome, type WayProps } from './outcome';

export function GridParts({ area, present }: WayProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { units } = format;
  const stored = present?.grid?.size;
  const [typed, setTyped] = useState(() => ({
    size: stored ? sideToTyped(stored, units) : usualSide(area.areaSize, units),
    angle: numberToTyped(present?.grid?.angle ?? naturalAngle(area)),
  }));
  const settled = useDebounced(typed);
  const { value: grid, faults } = useMemo(() => {
    const side = check(number(0, Infinity), settled.size).value;
    return check(gridRecipe, { ...settled, size: side && sideInMetres(side, units, stored) });
  }, [settled, units, stored]);
  const divided = useMemo(() => grid && divide(area, { grid }), [area, grid]);
  const isFaulty = (key: string): boolean => faults?.some(({ path }) => path === key) ?? false;

  return (
    <div className="stack">
      <div className="columns">
        <NumberField
          label={t(`size.${units}`)}
          value={typed.size}
          hint={
            grid &&
            t('cellSize', { size: format.hectares(grid.size ** 2 / SQUARE_METRES_PER_HECTARE) })
          }
          error={isFaulty('size') ? t('between', sideLimits(units)) : undefined}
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
