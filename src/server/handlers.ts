/** Every handler, under the name of its descriptor in the contract. */
export * from './groups/access';
export * from './groups/commerce';
export * from './groups/laboratory';
export * from './groups/sampling';
export * from './groups/territory';
