export * from '../laboratory';
export * from '../results';
