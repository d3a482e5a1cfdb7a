// Each language is exported as one JSON file, so a page loads only the one that it shows.

import { english } from '@/lib/messages/index.ts'
import { chinese } from '@/lib/messages/index.zh.ts'

const FILES = { 'en.json': english, 'zh.json': chinese }

export const dynamic = 'force-static'

export const generateStaticParams = (): { file: string }[] => Object.keys(FILES).map(file => ({ file }))

export async function GET(_request: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  return Response.json(FILES[(await params).file as keyof typeof FILES])
}
