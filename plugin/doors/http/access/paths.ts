import { BASE_PATH } from '../../../../lib/contract/vocabulary.ts'

export const SIGN_IN_PATH = `${BASE_PATH}/sign-in`

export const isApiPath = (path: string): boolean => path.startsWith(`${BASE_PATH}/api/`)

/** Browsers fetch a manifest and its icons without cookies. */
export const isPublicPath = (path: string): boolean => !isApiPath(path) && /\.(webmanifest|svg|png|ico)$/.test(path)
