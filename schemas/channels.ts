/** The channels between the page and the main process. They stand apart so that the preload script needs no zod. */
export const CHANNELS = { request: 'septet:request', notice: 'septet:notice', drop: 'septet:drop' } as const;
