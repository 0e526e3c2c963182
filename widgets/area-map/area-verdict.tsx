import type { ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { getResultLayer } from '../../src/contract/results/layers';
import type { LayerChoice } from '../../src/parts/layers/choice';
import { ResultLine } from '../../src/parts/layers/result-line';
import { useQuery } from '../../src/runtime';

interface AreaVerdictProps {
  area: Area;
  choice: LayerChoice;
}

function Line({ area, choice }: AreaVerdictProps): ReactElement | undefined {
  const input = { ...choice, client: area.client, areaId: area._id, withReadings: true };
  const { results: [result] = [], thirds } = useQuery(getResultLayer, input).data ?? {};
  return (
    result && <ResultLine result={result} thirds={thirds} isVerdict={choice.layer === 'threat'} />
  );
}

/** The area's verdict today and, if the map is coloured by something else, what that says of it. */
export function AreaVerdict({ area, choice }: AreaVerdictProps): ReactElement {
  const isOther = choice.date !== undefined || !['threat', 'status'].includes(choice.layer);
  return (
    <>
      <Line area={area} choice={{ layer: 'threat' }} />
      {isOther && <Line area={area} choice={choice} />}
    </>
  );
}
