export * from '../area-profile/handlers';
export * from '../audit/custody';
export * from '../laboratory/handlers';
export * from '../results/handlers';
