export const HISTORY_SCHEMA = ''
