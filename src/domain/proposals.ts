export const PROTOCOL_STATUSES = ['NEW', 'PROPOSAL', 'ACCEPTED', 'FINISHED'] as const;
export type ProtocolStatus = (typeof PROTOCOL_STATUSES)[number];

/** Soil pathogenic fungi, phosphorus and potassium solubilisation, and nematodes. */
export const TREATMENT_TARGETS = ['CSPF', 'PPS', 'CPN'] as const;
export type TreatmentTarget = (typeof TREATMENT_TARGETS)[number];
