export * from '../area-profile';
export * from '../custody';
export * from '../lab-catalogue';
export * from '../laboratory';
export * from '../results';
