import { formatDuration } from '../../lib/view/format.ts'

export const ageOf = (since: number): string => formatDuration(Date.now() - since, 'en')
