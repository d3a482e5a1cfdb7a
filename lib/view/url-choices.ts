type Choices<Name> = {
  oneOf<Value extends string>(name: Name, values: readonly Value[]): Value | undefined
  /** Gains each parameter that `oneOf` did not understand. */
  malformed: Name[]
}

/** Reads the parameters of a URL that take one of a few values, in any letter case. */
export function choicesIn<Name extends string>(params: Record<Name, string | null>): Choices<Name> {
  const malformed: Name[] = []
  return {
    malformed,
    oneOf(name, values) {
      const given = params[name]?.trim().toLowerCase()
      const value = values.find(candidate => candidate === given)
      if (given && !value) malformed.push(name)
      return value
    },
  }
}
