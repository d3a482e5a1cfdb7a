// How a program on the host's machine finds the hive, and gets in.

/** In DSH's home. */
export const LEDGER_FOLDER = 'session-hive'

/** In the ledger's folder, and readable by its owner alone. */
export const ADDRESS_FILE = 'host.json'

/** The address is the host's only while the process `pid` lives. `key` is a bearer token, and outlasts restarts. */
export type AddressFile = { url: string; key: string; pid: number }

/** In a session's shell: the host's address, and a bearer token that counts as that session. */
export const SHELL_URL = 'DSH_HIVE_URL'
export const SHELL_TOKEN = 'DSH_HIVE_TOKEN'

/** Stands for `DSH_HOME` in DSH's persistent shells, which get neither that nor the two above. */
export const INHERITED_HOME = 'SESSION_HIVE_DSH_HOME'
