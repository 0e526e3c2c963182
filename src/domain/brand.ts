/** The brand as it is spelled inside wire values such as `SAMPLER_EDAFO` and `packageEDAFO`. */
export const BRAND = 'EDAFO';
