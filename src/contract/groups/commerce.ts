export * from '../clients';
