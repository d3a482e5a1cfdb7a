// The shapes that the client's methods take. Each makes a method from a route, written as in the API document.

import type { Method, Query, SendOptions, Transport } from './transport.ts'

type Route = `${Method} /${string}`

/** The argument may be left out where all of its fields may. */
type Given<Input> = object extends Input
  ? [input?: Input, options?: SendOptions]
  : [input: Input, options?: SendOptions]

type Shapes = {
  plain<Result>(route: Route): (options?: SendOptions) => Promise<Result>
  /** The input is the query of a GET, and the body of anything else. */
  taking<Input, Result>(route: Route): (...given: Given<Input>) => Promise<Result>
  byId<Result>(route: Route): (id: string, options?: SendOptions) => Promise<Result>
  byIdTaking<Input, Result>(route: Route): (id: string, ...given: Given<Input>) => Promise<Result>
}

export const withId = (path: string, id: string): string => path.replace('{id}', encodeURIComponent(id))

export function methodShapes({ json }: Transport): Shapes {
  function call<Result>(route: Route, id: string, input: unknown, options?: SendOptions): Promise<Result> {
    const [method, path] = route.split(' ') as [Method, string]
    const given = method === 'GET' ? { query: input as Query | undefined } : { body: input }
    return json(method, withId(path, id), { ...options, ...given })
  }
  return {
    plain: route => options => call(route, '', undefined, options),
    taking:
      route =>
      (...[input, options]) =>
        call(route, '', input ?? {}, options),
    byId: route => (id, options) => call(route, id, undefined, options),
    byIdTaking:
      route =>
      (id, ...[input, options]) =>
        call(route, id, input ?? {}, options),
  }
}
