export * from '@snake/core/bots';
export * from '@snake/core/replay';
export * from '@snake/react';
