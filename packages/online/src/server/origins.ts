const LOOPBACK = /^https?:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

/** Whether a page may connect. A program that is no browser sends no origin, and could send any. */
export type OriginCheck = (origin: string | undefined) => boolean;

export function createOriginCheck(origins: readonly string[] | undefined): OriginCheck {
  const listed = origins?.map((address) => new URL(address).origin);
  return (origin) => !origin || (listed ? listed.includes(origin) : LOOPBACK.test(origin));
}
