export const RESULT_STAGES = ['measure', 'valuation'] as const;
export type ResultStage = (typeof RESULT_STAGES)[number];

/** The kinds of organism that a valuation grows strains of. */
export const STRAIN_TYPES = ['bacteria', 'fungi', 'nematode'] as const;
export type StrainType = (typeof STRAIN_TYPES)[number];

export const ASSAY_KINDS = ['phosphorus', 'potasium', 'siderophores', 'cellulolytic'] as const;
export type AssayKind = (typeof ASSAY_KINDS)[number];
