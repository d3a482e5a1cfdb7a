import { type ReactNode, useEffect, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { useStored, writeStored } from '@/components/ui/use-stored.ts'
import { BLANK_PART, isSettled, type PartDraft, partAnswer, partOf } from '@/lib/view/question-draft.ts'
import { Footer, LastMessage, OnlyInHost } from './parts.tsx'
import { QuestionPart } from './question-part.tsx'
import type { BodyProps } from './use-answering.ts'

const NO_DRAFT: PartDraft[] = []

export function QuestionBody({ item, answering }: BodyProps<'question'>): ReactNode {
  const t = useTranslations('inbox.question')
  const { questions, answerable } = item.detail
  const draftKey = `draft:answers:${item.id}`
  const [draft, setDraft] = useStored(draftKey, NO_DRAFT)
  const [current, setCurrent] = useState(0)
  const editable = item.state === 'open' && answerable
  const answered = item.answer !== null
  const given = item.answer?.answers
  const parts = questions.map((question, index) => {
    const answer = given?.[index]
    return answer ? partOf(question, answer) : (!given && draft[index]) || BLANK_PART
  })
  const left = parts.filter(part => !isSettled(part)).length

  useEffect(() => {
    if (answered) writeStored(draftKey, null)
  }, [answered, draftKey])

  function submit(): void {
    const answers = questions.map((question, index) => partAnswer(question, parts[index] ?? BLANK_PART))
    if (left > 0) setCurrent(parts.findIndex(part => !isSettled(part)))
    else answering.attempt(() => answering.send({ answers }))
  }
  useHotkey('mod+enter', event => event.repeat || submit(), { label: t('submit'), enabled: editable })

  return (
    <>
      <LastMessage text={item.excerpt} />
      {questions.map((question, index) => (
        <QuestionPart
          // biome-ignore lint/suspicious/noArrayIndexKey: a model may repeat an id, and parts never reorder
          key={index}
          question={question}
          titled={questions.length === 1 && question.question === item.title}
          part={parts[index] ?? BLANK_PART}
          editable={editable}
          answered={given?.[index] !== undefined}
          hasKeys={editable && answering.ready && index === current}
          onChange={part => editable && setDraft(parts.with(index, part))}
          onFocus={() => setCurrent(index)}
          onDone={() => setCurrent(Math.min(index + 1, questions.length - 1))}
        />
      ))}
      <Footer error={answering.error}>
        {!answerable && <OnlyInHost item={item} />}
        {editable && (
          <div className="flex flex-wrap items-center gap-3">
            <Button variant="primary" disabled={left > 0} aria-disabled={!answering.ready} onClick={submit}>
              {t('submit')}
              <Kbd keys="mod+enter" />
            </Button>
            {left > 0 && questions.length > 1 && (
              <span className="text-faint text-xs">{t('left', { count: left })}</span>
            )}
          </div>
        )}
      </Footer>
    </>
  )
}
