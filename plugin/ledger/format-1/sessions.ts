export const SESSION_SCHEMA = ''
