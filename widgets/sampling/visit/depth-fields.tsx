import type { ReactElement } from 'react';
import { round } from '../../../src/domain/numbers';
import { depthToTyped, parseDepth } from '../../../src/domain/readings/depth';
import { MAX_DEPTHS } from '../../../src/domain/visits';
import { common } from '../../../src/i18n/common';
import { DepthField } from '../../../src/parts/samples/depth-field';
import type { FormState } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Minus, Plus } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import type { StartValues } from './start-values';

/** A layer as thick as the given one, just below it. */
function layerBelow(typed = ''): string {
  const above = parseDepth(typed);
  return depthToTyped(
    above && { top: above.bottom, bottom: round(2 * above.bottom - above.top, 2) },
  );
}

export function DepthFields({ form }: { form: FormState<StartValues> }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const c = useMessages(common);
  const { depths } = form.values;
  const deepest = depths.at(-1);
  return (
    <>
      <div className="columns">
        {depths.map((typed, index) => (
          <DepthField
            key={index}
            number={depths.length > 1 ? index + 1 : undefined}
            value={typed}
            error={form.errorAt(`depths.${index}`) ?? form.errorAt(`depths.${index}.bottom`)}
            onChange={(text) => form.set({ depths: depths.with(index, text) })}
          />
        ))}
      </div>
      <div className="row wrap">
        <Button
          icon={Plus}
          disabled={depths.length >= MAX_DEPTHS}
          onClick={() => form.set({ depths: [...depths, layerBelow(deepest)] })}
        >
          {t('addDepth')}
        </Button>
        {depths.length > 1 && (
          <Button
            variant="quiet"
            icon={Minus}
            onClick={() => form.set({ depths: depths.slice(0, -1) })}
          >
            {c('remove', { name: format.depth(parseDepth(deepest ?? '')) })}
          </Button>
        )}
      </div>
    </>
  );
}
