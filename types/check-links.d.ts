// The package names a file of types that it does not ship.
declare module 'check-links' {
  /** The options are got's. */
  export function checkLink(
    url: string,
    options: { agent: object; timeout: { request: number }; retry: { limit: number } },
  ): Promise<{ status: 'alive' | 'dead' | 'invalid'; statusCode?: number }>;
}
