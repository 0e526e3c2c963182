export * from '../files';
export * from '../kit-stock';
export * from '../kits';
export * from '../registration';
export * from '../sample-changes';
export * from '../samples';
export * from '../sampling';
export * from '../shipments';
