import type { ViewedReading } from '../../contract/results/reading';

/** The result that advice is about: a sample's measurement, or an area's imported history of one day. */
export interface AdviceSubject {
  sampleId?: string;
  revision?: number;
  areaId?: string;
  date?: string;
  name: string;
  crop: string;
  /** Those that were found, the most serious first. */
  threats: readonly ViewedReading[];
}
