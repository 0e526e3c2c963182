export * from '../clients/handlers';
