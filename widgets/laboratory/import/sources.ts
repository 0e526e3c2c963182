import type { LabTest, Organism } from '../../../src/contract/laboratory/catalogue';
import type {
  ImportSetup,
  OpenSample,
  SheetMapping,
} from '../../../src/contract/laboratory/imports';
import type { RunSetup } from '../../../src/contract/laboratory/runs';
import type { LayoutChoice } from '../../../src/domain/imports';
import type { Results } from '../../../src/formats/results/model';

/** What an import knows of its laboratory. */
export interface Sources {
  laboratoryId: string;
  open: OpenSample[];
  organisms: Organism[];
  tests: LabTest[];
  packages: ImportSetup['packages'];
  mappings: SheetMapping[];
  runs: RunSetup;
}

export interface ImportProps {
  results: Results;
  sources: Sources;
  /** What the user has said of the file's columns. */
  choice: LayoutChoice;
  /** The file is being read again, or has faults or open questions. */
  isUnsettled: boolean;
  onClose: () => void;
}

export function rememberedAssays(
  { mappings }: Pick<Sources, 'mappings'>,
  results: Results,
): Map<string, string> {
  const assays = mappings.find(({ signature }) => signature === results.signature)?.assays ?? [];
  return new Map(assays.map(({ assay, organism }) => [assay, organism]));
}

export function mappingToRemember(
  { results: { signature }, choice }: Pick<ImportProps, 'results' | 'choice'>,
  assays: SheetMapping['assays'],
): SheetMapping | undefined {
  const columns = Object.entries(choice.mapping ?? {}).map(([role, column = '']) => ({
    role,
    column,
  }));
  return signature ? { signature, columns, assays } : undefined;
}
