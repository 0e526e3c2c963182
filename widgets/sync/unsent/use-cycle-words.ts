import type { CycleFields } from '../../../src/contract/farms/crop-cycles';
import type { CYCLE_GROUPS } from '../../../src/contract/farms/cycle-fields';
import { AGRO_INPUTS, SOIL_ISSUES } from '../../../src/domain/crop-cycles';
import { hectares } from '../../../src/domain/geometry/outline';
import { cycleWords } from '../../../src/i18n/cycles';
import { useCropName } from '../../../src/parts/crops';
import { useFormat, useMessages } from '../../../src/ui/language';

type Group = (typeof CYCLE_GROUPS)[number][0];
type Word = string | false | undefined;

/** Puts a group of a crop cycle's fields into words. */
export function useCycleWords(): (group: Group, fields: CycleFields) => string {
  const w = useMessages(cycleWords);
  const format = useFormat();
  const cropName = useCropName();

  const WORDS: Record<Group, (fields: CycleFields) => Word[]> = {
    cropCycle: ({ cropCycle, variety }) => [cropCycle && cropName(cropCycle), variety],
    startDate: ({ startDate, endDate }) =>
      [startDate, endDate].map((day) => day && format.day(day)),
    irrigation: ({ irrigation }) => [irrigation && w(`irrigation.${irrigation}`)],
    shadow: ({ shadow }) => [shadow && w(`shade.${shadow}`)],
    management_2: ({ management_2: way }) => [way && w(`propagation.${way}`)],
    overview: ({ overview }) => [overview],
    successDefinition: ({ successDefinition }) => [successDefinition],
    cropCycleLast: ({ cropCycleLast: crop, varietyLast }) => [crop && cropName(crop), varietyLast],
    issueDescription: ({ issueDescription }) => [issueDescription],
    issueArea: ({ issueArea = [] }) => [
      issueArea.length > 0 && format.hectares(hectares(issueArea)),
    ],
    agriculturalManagementPractices: (fields) => [
      ...(fields.agriculturalManagementPractices ?? []).map((key) => w(`practice.${key}`)),
      fields.descriptionOtherAgriculturalManagementPractice,
    ],
    inputsOnCrop: ({ inputsOnCrop: inputs = {} }) =>
      AGRO_INPUTS.filter((key) => inputs[key]).flatMap((key) => [
        w(`input.${key}`),
        inputs[`${key}Description`],
      ]),
    detectedIssues: ({ detectedIssues: issues = {} }) =>
      SOIL_ISSUES.map((key) => issues[key] && w(`issue.${key}`)),
    tonnageYield: ({ tonnageYield: amount, tonnageYieldUnits: unit = 'HECTARE' }) => [
      amount !== undefined && `${format.number(amount)} ${w(`unit.${unit}`)}`,
    ],
  };
  return (group, fields) => WORDS[group](fields).filter(Boolean).join(', ');
}
