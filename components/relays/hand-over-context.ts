import { createContext, use } from 'react'

/** The shell holds the dialog, so that it and its text outlive the row that opened it. */
export const HandOverContext = createContext<(relayId: string) => void>(() => {})

export const useHandOver = (): ((relayId: string) => void) => use(HandOverContext)
