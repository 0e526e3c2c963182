import { useMemo, useState, type ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { SOIL_ISSUES } from '../../src/domain/crop-cycles';
import { contains, extentOf } from '../../src/domain/geometry/boundary';
import { cornersOf, newDrawing } from '../../src/domain/geometry/drawing';
import { cycleWords } from '../../src/i18n/cycles';
import { areaShape, ISSUE_COLOUR } from '../../src/parts/map/area-shape';
import { DrawingTools } from '../../src/parts/map/drawing-tools';
import { MapView } from '../../src/parts/map/map-view';
import { useOutlineDrawing } from '../../src/parts/map/use-outline-drawing';
import type { FormState } from '../../src/runtime';
import { Notice } from '../../src/ui/feedback';
import { MultiChoiceField, optionsOf, TextArea } from '../../src/ui/fields';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';
import type { CycleValues } from './draft';

interface IssuesProps {
  form: FormState<CycleValues>;
  area: Area;
}

function IssueMap({ form, area }: IssuesProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { value: corners, onChange, error } = form.field('issueArea');
  const zone = useMemo(() => newDrawing(corners), [corners]);
  const drawing = useOutlineDrawing(zone, (next) => onChange(cornersOf(next)), {
    colour: ISSUE_COLOUR,
  });
  const field = useMemo(() => areaShape(area, { fillOpacity: 0.25 }), [area]);
  const [focus] = useState(() => ({ points: [...extentOf(area), ...corners], zoom: 18 }));
  const isFaulty = drawing.isFaulty || error !== undefined;

  return (
    <div className="stack tight">
      <p className="field-label">{t('issueArea')}</p>
      <MapView
        inset
        label={t('issueArea')}
        shapes={[...field, ...drawing.shapes]}
        markers={drawing.markers}
        focus={focus}
        onTap={drawing.onTap}
        onMarkerTap={drawing.onMarkerTap}
        onMarkerDrag={drawing.onMarkerDrag}
      />
      <div className="row">
        <DrawingTools drawing={drawing} />
        {drawing.outline && (
          <strong className="figures">{format.hectares(drawing.outline.areaSize)}</strong>
        )}
      </div>
      {/* It can take the focus, so that a refused save brings it into view. */}
      <p
        className={isFaulty ? 'field-error' : 'field-hint'}
        role="status"
        tabIndex={-1}
        aria-invalid={isFaulty}
      >
        {drawing.advice}
      </p>
      {corners.some((corner) => !contains(area, corner)) && (
        <Notice tone="warning">{t('issueOutside')}</Notice>
      )}
    </div>
  );
}

export function IssuesSection({ form, area }: IssuesProps): ReactElement {
  const t = useMessages(messages);
  const w = useMessages(cycleWords);
  const { detectedIssues } = form.values;
  return (
    <Section title={t('issues')}>
      <MultiChoiceField
        label={t('issues')}
        hideLabel
        options={optionsOf(SOIL_ISSUES, (key) => w(`issue.${key}`))}
        value={SOIL_ISSUES.filter((issue) => detectedIssues[issue])}
        onChange={(chosen) =>
          form.set({ detectedIssues: Object.fromEntries(chosen.map((issue) => [issue, true])) })
        }
      />
      <TextArea {...form.field('issueDescription')} label={t('issueDescription')} optional />
      <IssueMap form={form} area={area} />
    </Section>
  );
}
