export * from '../files/handlers';
export * from '../kits/handlers';
export * from '../sampling/handlers';
export * from '../samples/handlers';
