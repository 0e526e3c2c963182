export * from '../clients/handlers';
export * from '../prospects/handlers';
export * from '../products/handlers';
export * from '../proposals/handlers';
export * from '../projects/handlers';
