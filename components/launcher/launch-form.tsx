import { useIsMutating } from '@tanstack/react-query'
import { SendHorizontal, ShieldCheck } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { VerifierFields } from '@/components/checks/verifier-fields.tsx'
import { Attachments, UPLOADING } from '@/components/files/attachments.tsx'
import { BudgetField } from '@/components/money/budget-field.tsx'
import { AfterField } from '@/components/pools/after-field.tsx'
import { SharedCheckoutWarning } from '@/components/review/shared-checkout.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Field, TextArea, TextField } from '@/components/ui/field.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { useSend } from '@/components/ui/use-send.ts'
import { clip } from '@/lib/contract/text.ts'
import { isPoolTarget, LIMITS, RELAY_MODES } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useSessions } from '@/lib/live/hooks.ts'
import { usePools } from '@/lib/queries/pools.ts'
import {
  EMPTY_DRAFT,
  type LaunchDraft,
  problemOf,
  requestOf,
  sessionsOf,
  slotsOf,
  splitOf,
  takesLines,
  taskFor,
  withSharedText,
} from '@/lib/view/launch-draft.ts'
import { LinkedTarget } from './linked-target.tsx'
import { Targets } from './targets.tsx'
import { LAUNCH, useShowLaunch } from './use-launch.ts'

type PartProps = { draft: LaunchDraft; edit(change: Partial<LaunchDraft>): void }

function Tasks({ draft, edit }: PartProps): ReactNode {
  const t = useTranslations('launcher')
  const { data: sessions } = useSessions()
  const linesPlaceholder = useTranslations('pools.launch')('linesPlaceholder')
  const titleOf = (id = ''): string => (isPoolTarget(id) ? id : (sessions?.get(id)?.title ?? t('gone')))
  if (draft.split !== 'each' || draft.to.length === 0) {
    return (
      <TextArea
        aria-label={t('task')}
        placeholder={splitOf(draft) === 'lines' ? linesPlaceholder : t('placeholder')}
        value={draft.text}
        onChange={event => edit(withSharedText(draft, event.target.value))}
        className="min-h-40! flex-auto"
      />
    )
  }
  return slotsOf(draft.to).map((slot, place) => (
    <Field key={slot} label={t('taskFor', { title: clip(titleOf(draft.to[place]), LIMITS.labelChars) })}>
      <TextArea
        value={taskFor(draft, slot)}
        onChange={event => edit({ texts: { ...draft.texts, [slot]: event.target.value } })}
      />
    </Field>
  ))
}

/** Folded until it is asked for, or holds something. */
function Checks({ draft, edit }: PartProps): ReactNode {
  const t = useTranslations('checks.form')
  const [asked, setAsked] = useState(false)
  if (asked || draft.check || draft.reviewer || draft.attempts) {
    return (
      <div onFocusCapture={() => setAsked(true)} className="space-y-2">
        <VerifierFields value={draft} workers={draft.to.filter(id => !isPoolTarget(id))} onChange={edit} />
      </div>
    )
  }
  return (
    <Button size="sm" icon={ShieldCheck} onClick={() => setAsked(true)} className="self-start">
      {t('title')}
    </Button>
  )
}

function Options({ draft, edit }: PartProps): ReactNode {
  const t = useTranslations('launcher')
  const kinds = (['request', 'notice'] as const).map(value => ({ value, label: t(value) }))
  const modes = RELAY_MODES.map(value => ({ value, label: t(value) }))
  return (
    <>
      <Segmented label={t('kind')} value={draft.kind} options={kinds} onChange={kind => edit({ kind })} />
      <Segmented label={t('delivery')} value={draft.mode} options={modes} onChange={mode => edit({ mode })} />
    </>
  )
}

export function LaunchForm(): ReactNode {
  const t = useTranslations('launcher')
  const { data: sessions } = useSessions()
  const {
    draft,
    setDraft,
    submit,
    busy: sending,
    error,
  } = useSend({
    name: LAUNCH,
    blank: EMPTY_DRAFT,
    send: (launch, once) => api.sendRelays(requestOf(launch), once),
    onSent: useShowLaunch(),
    leaves: true,
  })
  const busy = useIsMutating(UPLOADING) > 0 || sending
  const [checked, setChecked] = useState(false)
  const forPools = useTranslations('pools.launch')
  const { data: pools } = usePools()
  const problem = problemOf(
    draft,
    id => (isPoolTarget(id) ? pools?.some(pool => pool.target === id) : sessions?.has(id)) ?? true,
  )
  const chosen = sessionsOf(draft)

  const edit = (change: Partial<LaunchDraft>): void => setDraft(current => ({ ...current, ...change }))

  const choose = (ids: string[]): void =>
    edit({ to: [...draft.to.filter(id => ids.includes(id)), ...ids.filter(id => !chosen.includes(id))] })

  const replace = (id: string, withId: string): void =>
    setDraft(current => ({
      ...current,
      to: current.to.map(target => (target === id ? withId : target)),
      texts: Object.fromEntries(Object.entries(current.texts).map(([key, text]) => [key.replace(id, withId), text])),
    }))

  function send(): void {
    if (busy) return
    setChecked(Boolean(problem))
    if (!problem) submit()
  }
  useHotkey('mod+enter', send, { label: t('send', { count: 0 }) })

  const splits = [
    ...(['same', 'each'] as const).map(value => ({ value, label: t(value) })),
    ...(takesLines(draft) ? [{ value: 'lines' as const, label: forPools('lines') }] : []),
  ]
  return (
    <div className="card grid @2xl:grid-cols-[2fr_3fr]">
      <LinkedTarget draft={draft} onAddress={to => edit({ to })} />
      <Targets chosen={chosen} onChange={choose} className="p-4 @max-2xl:border-b @2xl:border-r" />
      <Section
        title={t('task')}
        action={
          <Segmented label={t('split')} value={splitOf(draft)} options={splits} onChange={split => edit({ split })} />
        }
        className="p-4"
      >
        <Tasks draft={draft} edit={edit} />
        <div className="flex flex-wrap items-start gap-2">
          <AfterField after={draft.after ?? []} onChange={after => edit({ after })} />
          <Attachments
            files={draft.files ?? []}
            onChange={change => setDraft(current => ({ ...current, files: change(current.files ?? []) }))}
          />
        </div>
        <SharedCheckoutWarning chosen={chosen} onReplace={replace} />
        <BudgetField value={draft.budget ?? ''} onChange={budget => edit({ budget })}>
          <Field label={t('allowance')}>
            <TextField
              placeholder={t('allowanceHint')}
              value={draft.allowance ?? ''}
              onChange={event => edit({ allowance: event.target.value })}
            />
          </Field>
        </BudgetField>
        {draft.kind === 'request' && <Checks draft={draft} edit={edit} />}
        <InlineError
          error={
            checked && problem
              ? t(`problems.${problem}`, { max: problem === 'badAttempts' ? LIMITS.attempts : LIMITS.targets })
              : error
          }
        />
        <p className="mt-auto text-faint text-xs">
          {t(`${draft.kind}Hint`)}{' '}
          {t(draft.mode === 'steer' && draft.kind === 'request' ? 'steerRequestHint' : `${draft.mode}Hint`)}
        </p>
        <div className="flex flex-wrap gap-2">
          <Options draft={draft} edit={edit} />
          <Button
            variant="primary"
            icon={SendHorizontal}
            busy={busy}
            onClick={send}
            className="max-sm:w-full sm:ml-auto"
          >
            {chosen.some(isPoolTarget)
              ? forPools('send', { count: requestOf(draft).to.length })
              : t('send', { count: chosen.length })}
            <Kbd keys="mod+enter" className="ml-1 max-xl:hidden" />
          </Button>
        </div>
      </Section>
    </div>
  )
}
