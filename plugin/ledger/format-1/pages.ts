export const PAGE_SCHEMA = ''
