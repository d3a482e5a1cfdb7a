// Each language is exported as one JSON file of compiled messages, so a page loads only the one that it shows.

import compile from '@eloqnt/icu-minify/compile'
import { english } from '@/lib/messages/index.ts'
import { chinese } from '@/lib/messages/index.zh.ts'

const FILES = { 'en.json': english, 'zh.json': chinese }

type Messages = { [key: string]: string | Messages }

const compiled = (messages: Messages): object =>
  Object.fromEntries(
    Object.entries(messages).map(([key, value]) => [key, typeof value === 'string' ? compile(value) : compiled(value)]),
  )

export const dynamic = 'force-static'

export const generateStaticParams = (): { file: string }[] => Object.keys(FILES).map(file => ({ file }))

export async function GET(_request: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  return Response.json(compiled(FILES[(await params).file as keyof typeof FILES]))
}
