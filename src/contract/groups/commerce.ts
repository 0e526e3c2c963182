export * from '../clients';
export * from '../prospects';
export * from '../products';
export * from '../proposals';
export * from '../proposal-edits';
export * from '../projects';
export * from '../project-edits';
