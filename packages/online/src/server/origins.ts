const LOOPBACK = /^https?:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

/** Whether a page may connect. Only browsers send an origin, and any other program can fake one. */
export type OriginCheck = (origin: string | undefined) => boolean;

/** Whether an origin, such as `http://localhost:5173`, is on this machine. */
export function isLoopbackOrigin(origin: string): boolean {
  return LOOPBACK.test(origin);
}

/** Allows the listed origins. Without a list, allows any on this machine. */
export function createOriginCheck(origins: readonly string[] | undefined): OriginCheck {
  const listed = origins?.map((address) => new URL(address).origin);
  return (origin) => !origin || (listed ? listed.includes(origin) : isLoopbackOrigin(origin));
}
