export * from '../files';
export * from '../kits';
export * from '../sampling';
export * from '../samples';
