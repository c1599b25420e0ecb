/** Resolves when the operator asks the program to stop. A second request stops it at once. */
export const stopRequested = (): Promise<void> =>
  new Promise((resolve) => {
    const heed = (): void => {
      process.off('SIGINT', heed).off('SIGTERM', heed);
      resolve();
    };
    process.on('SIGINT', heed).on('SIGTERM', heed);
  });
