const { PROPERTY_SEED = 1, PROPERTY_RUNS = 300 } = process.env

/** The options of a property test. It tries the same cases on every run, unless these variables widen the search. */
export const SEEDED = { seed: Number(PROPERTY_SEED), numRuns: Number(PROPERTY_RUNS) }
