export const canKeepAwake = (): boolean => 'wakeLock' in navigator;

/** Keeps the screen on until the function that it gives is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser drops the lock whenever the page is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
