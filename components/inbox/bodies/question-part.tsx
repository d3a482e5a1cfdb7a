import clsx from 'clsx'
import { SkipForward } from 'lucide-react'
import { type ReactNode, useId, useRef, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import { TextArea } from '@/components/ui/field.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { Markdown } from '@/components/ui/markdown.tsx'
import { Notice } from '@/components/ui/states.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import type { Question } from '@/lib/contract/inbox.ts'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { isBlank, type PartDraft, partAnswer, withOption } from '@/lib/view/question-draft.ts'

type PartProps = {
  question: Question
  /** The item's heading already asks it. */
  titled: boolean
  part: PartDraft
  editable: boolean
  answered: boolean
  /** The number keys, R and S act on this part. */
  hasKeys: boolean
  onChange(part: PartDraft): void
  onFocus(): void
  /** The keys may pass to the next part. */
  onDone(): void
}

function OptionKey({ number, onPress }: { number: number; onPress(): void }): ReactNode {
  const t = useTranslations('inbox.keys')
  useHotkey(String(number), event => event.repeat || onPress(), { label: number === 1 ? t('choose') : undefined })
  return <Kbd keys={String(number)} className="mt-0.5 text-faint" />
}

export function QuestionPart(props: PartProps): ReactNode {
  const { question, titled, part, editable, answered, hasKeys, onChange, onFocus, onDone } = props
  const t = useTranslations('inbox')
  const id = useId()
  const custom = useRef<HTMLTextAreaElement>(null)
  // The box stays while it has the focus, so that an answer from elsewhere turns no typing into shortcuts.
  const [typing, setTyping] = useState(false)
  const inOwnWords = !question.multiSelect && part.picked.length > 0 && partAnswer(question, part).custom
  const customLabel = t(question.options.length > 0 ? 'question.other' : 'question.free')

  function choose(place: number): void {
    onChange(withOption(question, part, place))
    if (!question.multiSelect) onDone()
  }

  function toggleSkip(): void {
    onChange({ ...part, skipped: !part.skipped })
    if (!part.skipped) onDone()
  }

  useHotkey('r', () => custom.current?.focus(), { label: t('keys.reply'), enabled: hasKeys })
  useHotkey('s', event => event.repeat || toggleSkip(), { label: t('question.skip'), enabled: hasKeys })

  return (
    <fieldset aria-labelledby={id} onFocus={onFocus} className="min-w-0 space-y-2">
      <div className={clsx('flex gap-2', titled ? 'items-center' : 'items-end')}>
        <div className="min-w-0 flex-1 wrap-anywhere">
          <p className="font-medium text-faint text-xs">
            {[question.header, question.multiSelect && t('question.several')].filter(Boolean).join(' · ')}
          </p>
          <h3 id={id} className={clsx('whitespace-pre-wrap font-semibold text-base', titled && 'sr-only')}>
            {question.question}
          </h3>
        </div>
        {answered && isBlank(part) && <Badge>{t('question.skipped')}</Badge>}
        {editable && (
          <Button
            size="sm"
            variant={part.skipped ? 'secondary' : 'ghost'}
            icon={SkipForward}
            aria-pressed={part.skipped ?? false}
            onClick={toggleSkip}
          >
            {t(part.skipped ? 'question.skipped' : 'question.skip')}
          </Button>
        )}
      </div>
      {question.detail && <Markdown text={question.detail} className="rounded-lg border bg-sunken p-3" />}
      <div className="card divide-y overflow-hidden empty:hidden">
        {question.options.map(({ label, description }, index) => (
          <label
            // biome-ignore lint/suspicious/noArrayIndexKey: a model may repeat a label, and options never reorder
            key={index}
            className={clsx(
              'flex items-start gap-3 px-3 py-2 has-checked:bg-hover',
              editable && 'cursor-pointer hover:bg-hover',
            )}
          >
            <input
              type={question.multiSelect ? 'checkbox' : 'radio'}
              name={id}
              checked={!part.skipped && part.picked.includes(index)}
              aria-disabled={!editable}
              onChange={() => onChange(withOption(question, part, index))}
              className="mt-1 size-3.5 shrink-0"
            />
            <span className="min-w-0 flex-1 wrap-anywhere">
              <span className="block font-medium">{label}</span>
              {description && <span className="block text-muted text-xs">{description}</span>}
            </span>
            {hasKeys && index < 9 && <OptionKey number={index + 1} onPress={() => choose(index)} />}
          </label>
        ))}
      </div>
      {(editable || typing || part.custom) && (
        <TextArea
          ref={custom}
          aria-label={customLabel}
          placeholder={customLabel}
          readOnly={!editable}
          value={part.custom ?? ''}
          onChange={event => onChange({ picked: part.picked, custom: event.target.value })}
          onKeyDown={event => event.key === 'Escape' && event.currentTarget.blur()}
          onFocus={() => setTyping(true)}
          onBlur={() => setTyping(false)}
          className={clsx('min-h-9!', part.skipped && 'text-faint! line-through')}
        />
      )}
      {editable && inOwnWords && (
        <Notice
          action={
            <Button size="sm" onClick={() => onChange({ ...part, picked: [] })}>
              {t('question.unpick')}
            </Button>
          }
        >
          {t('question.inOwnWords', { text: clip(inOwnWords, LIMITS.titleChars) })}
        </Notice>
      )}
    </fieldset>
  )
}
