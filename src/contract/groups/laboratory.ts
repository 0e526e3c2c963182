export * from '../custody';
export * from '../laboratory';
export * from '../results';
