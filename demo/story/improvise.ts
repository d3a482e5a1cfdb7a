import { clip, oneLine } from '../../lib/contract/text.ts'
import { isDigest, isNotice, listOutcomes, wordsOf } from './mail.ts'
import type { Scene } from './scene.ts'

const QUOTE_CHARS = 200

/** The answer to anything that the story does not cover. It never pretends to have done the work. */
export function improvise(cue: string): Scene {
  if (isDigest(cue)) return [`Here is what came back:\n\n${listOutcomes(cue)}`]
  if (isNotice(cue)) return ['Noted.']
  const task = clip(oneLine(wordsOf(cue)), QUOTE_CHARS)
  return [
    /\p{Script=Han}/u.test(task)
      ? `收到：“${task}”\n\n演示中的模型是脚本，不会真正执行这项任务，但消息的收发都是真实的。要使用真实模型，请运行 \`npm start -- --live\`。`
      : `Received: “${task}”\n\nThe demo's model is a script, so I cannot do this work, but the message really made the trip. For a real model, run \`npm start -- --live\`.`,
  ]
}
