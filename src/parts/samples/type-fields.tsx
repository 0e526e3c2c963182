import type { ReactElement } from 'react';
import type { AnalysisPackage } from '../../contract/sampling/kits';
import {
  ANALYSIS_TYPES,
  PLANT_PARTS,
  type AnalysisType,
  type PlantPart,
} from '../../domain/samples';
import { sampleWords } from '../../i18n/samples';
import { vocabulary } from '../../i18n/vocabulary';
import { useAccess, type Bound } from '../../runtime';
import { ChoiceField, optionsOf, SelectField } from '../../ui/fields';
import { useMessages } from '../../ui/language';
import { useCropName } from '../crops';

export const NO_PACKAGE = 'none';

export function AnalysisField(field: Bound<AnalysisType | ''>): ReactElement {
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const options = optionsOf(ANALYSIS_TYPES, (key) => word(`analysis.${key}`));
  const hint = field.value ? s(`analysisHint.${field.value}`) : undefined;
  return <ChoiceField {...field} label={s('analysis')} hint={hint} options={options} />;
}

export function PlantPartField(field: Bound<PlantPart | ''>): ReactElement {
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const options = optionsOf(PLANT_PARTS, (key) => word(`plantPart.${key}`));
  return <SelectField {...field} label={s('plantPart')} options={options} />;
}

interface PackageFieldProps extends Bound<string> {
  packages: readonly AnalysisPackage[];
  /** The crop that is sampled, if there is one. */
  crop: string | undefined;
}

/** Holds a package's id or `NO_PACKAGE`, and says where the sample will go. */
export function PackageField({ packages, crop, ...field }: PackageFieldProps): ReactElement {
  const s = useMessages(sampleWords);
  const cropName = useCropName();
  const { holds } = useAccess();
  const options = packages.map(({ _id, name }) => ({ value: _id, label: name }));
  if (holds('not_package_in_sampling') || field.value === NO_PACKAGE) {
    options.push({ value: NO_PACKAGE, label: s('noPackage') });
  }
  const chosen = packages.find(({ _id }) => _id === field.value);
  const notes = chosen ? [s('goesTo', { laboratory: chosen.laboratoryName })] : [];
  if (chosen && crop && chosen.crop.length > 0 && !chosen.crop.includes(crop)) {
    notes.push(s('otherCrop', { crop: cropName(crop) }));
  }
  return <SelectField {...field} label={s('package')} hint={notes.join(' ')} options={options} />;
}
