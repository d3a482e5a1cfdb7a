// A route is one object. Its schemas check the request, type the handler and fill the API document.

import type { Context } from 'hono'
import type { z } from 'zod'
import { HiveError } from '../../../../lib/contract/errors.ts'
import type { Health } from '../../../../lib/contract/health.ts'
import type { Caller } from '../../../core/types.ts'
import type { Hive } from '../../../hive.ts'
import type { Streams } from '../events/streams.ts'
import type { HttpEnv } from '../types.ts'

export type Call<Query, Body, Headers> = {
  /** The `{id}` of the path. */
  id: string
  query: Query
  body: Body
  headers: Headers
  hive: Hive
  /** The session that the request counts as. Undefined for the person. */
  caller: Caller | undefined
  health(): Promise<Health>
  streams: Streams
  c: Context<HttpEnv>
}

type Spec<Query extends z.ZodObject, Body extends z.ZodType, Headers extends z.ZodObject, Result> = {
  method: 'get' | 'post' | 'patch' | 'delete'
  path: string
  /** The operation's id, and the name of the client's method. */
  name: string
  summary: string
  description?: string
  query?: Query
  headers?: Headers
  /** An object schema is checked here. Any other only documents a body that the handler checks. */
  body?: Body
  /** Where its body may be larger than a message. */
  maxBodyBytes?: number
  /** The JSON that it answers with. With neither this nor `media`, it answers 204. */
  result?: z.ZodType<Result>
  status?: 201
  /** Its content types, where the handler makes the response itself. */
  media?: string[]
  /** It answers while the hive is off too, and so must not use `hive`. */
  always?: true
  /** A write is the person's alone, unless it sets this. Its handler must then keep `caller` to what is its own. */
  openToSessions?: true
  run(call: Call<z.output<Query>, z.output<Body>, z.output<Headers>>): NoInfer<Answer<Result>>
}

type Answer<Result> = Result | Response | Promise<Result | Response>

export type Route = Spec<z.ZodObject, z.ZodType, z.ZodObject, unknown>

export const route = <Query extends z.ZodObject, Body extends z.ZodType, Headers extends z.ZodObject, Result = void>(
  spec: Spec<Query, Body, Headers, Result>,
): Route => spec

export const notForSessions = (what = 'do this'): HiveError =>
  new HiveError(
    'FORBIDDEN',
    `Only a person can ${what}, and this request comes from a session's shell. Ask the person to do it in the dashboard.`,
  )
