/** The IPC channel names. They have their own file so that the preload script does not load zod. */
export const CHANNELS = { request: 'septet:request', notice: 'septet:notice', drop: 'septet:drop' } as const;
