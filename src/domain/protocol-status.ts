export const PROTOCOL_STATUSES = ['NEW', 'PROPOSAL', 'ACCEPTED', 'FINISHED'] as const;
export type ProtocolStatus = (typeof PROTOCOL_STATUSES)[number];
