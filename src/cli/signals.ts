/** Resolves when the operator asks the program to stop. A second request stops it at once. */
export const stopRequested = (): Promise<void> =>
  new Promise((resolve) => {
    const onSignal = (): void => {
      process.off('SIGINT', onSignal).off('SIGTERM', onSignal);
      resolve();
    };
    process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  });
