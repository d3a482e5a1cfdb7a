import { useMutation } from '@tanstack/react-query'
import { FolderOpen, ListChecks, Play } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useRef, useState } from 'react'
import { useTranslations } from 'use-intl'
import { FolderField } from '@/components/sessions/folder-field.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Checkbox } from '@/components/ui/checkbox.tsx'
import { TextArea } from '@/components/ui/field.tsx'
import { Section } from '@/components/ui/page.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import { useSend } from '@/components/ui/use-send.ts'
import { useStored } from '@/components/ui/use-stored.ts'
import type { PlanSpec } from '@/lib/contract/plans.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { submitPlan } from '@/lib/plans/faults.ts'
import { routes } from '@/lib/view/routes.ts'
import { useStarted } from './use-started.ts'
import { Preview, Refusal } from './verdict.tsx'

const BLANK = { text: '', again: false }

const EXAMPLE = `name: nightly
budget: 5
pools:
  fixers: { cwd: ., size: 4 }
tasks:
  - { id: api, to: "pool:fixers", text: Fix the flaky API tests }
  - { id: review, to: Reviewer, after: api, text: Review the fix }`

type Given = typeof BLANK & { folder: string }

const isSame = (one: Given | undefined, other: Given): boolean =>
  one?.text === other.text && one.again === other.again && one.folder === other.folder

export function PlanForm(): ReactNode {
  const t = useTranslations('plans.form')
  const router = useRouter()
  const sayStarted = useStarted()
  const picker = useRef<HTMLInputElement>(null)
  // A browser never tells where a file lies.
  const [folder, setFolder] = useStored('plan-folder', '')
  const [unreadable, setUnreadable] = useState<string>()
  const [tried, setTried] = useState<Given>()
  const tooLarge = t('tooLarge', { limit: LIMITS.planBytes })

  async function submit<Result>(
    { text, ...options }: Given,
    route: (plan: PlanSpec) => Promise<Result>,
  ): Promise<Result> {
    if (new Blob([text]).size > LIMITS.planBytes) throw new Error(tooLarge)
    // The YAML library is no part of the first load.
    const { readPlanFile } = await import('@/lib/plans/file.ts')
    return submitPlan(readPlanFile(text), options, route)
  }

  const check = useMutation({ mutationFn: (given: Given) => submit(given, api.checkPlan) })
  const run = useSend({
    name: 'plan',
    blank: BLANK,
    leaves: true,
    send: (_draft, once, given: Given) => submit(given, plan => api.runPlan(plan, once)),
    onSent(started) {
      sayStarted(started)
      router.push(routes.plan(started.name))
    },
  })
  const given = { ...run.draft, folder }
  const empty = given.text.trim() === ''
  // A verdict is shown only beside the very plan that it is about.
  const checked = isSame(check.variables, given) ? check : undefined

  function edit(change: Partial<typeof BLANK>): void {
    setUnreadable(undefined)
    run.setDraft(draft => ({ ...draft, ...change }))
  }

  function checkNow(plan: Given): void {
    setTried(undefined)
    check.mutate(plan)
  }

  function runNow(): void {
    check.reset()
    setTried(given)
    run.submit(given)
  }

  async function open(file: File): Promise<void> {
    if (file.size > LIMITS.planBytes) return setUnreadable(tooLarge)
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()).replace(/\r\n?/g, '\n')
      edit({ text })
      checkNow({ ...given, text })
    } catch {
      setUnreadable(t('notText'))
    }
  }

  const opener = (
    <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
      {t('open')}
    </Button>
  )
  return (
    <>
      <Section title={t('title')} action={opener}>
        <input
          ref={picker}
          type="file"
          accept=".yaml,.yml,.json"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) void open(target.files[0])
            // So that the same file can be opened again once it is mended.
            target.value = ''
          }}
        />
        <p className="text-muted">{t('about')}</p>
        <TextArea
          aria-label={t('text')}
          spellCheck={false}
          wrap="off"
          placeholder={EXAMPLE}
          value={given.text}
          onChange={event => edit({ text: event.target.value })}
          className="min-h-40 font-mono text-xs/5!"
        />
        <div className="flex flex-wrap items-end gap-x-4 gap-y-3">
          <FolderField
            label={t('folder')}
            placeholder={t('folderHint')}
            value={folder}
            onChange={setFolder}
            className="flex-1 basis-72"
          />
          <div className="flex h-8 items-center">
            <Checkbox label={t('again')} checked={given.again} onChange={again => edit({ again })} />
          </div>
          <div className="ml-auto flex gap-2">
            <Button icon={ListChecks} disabled={empty} busy={check.isPending} onClick={() => checkNow(given)}>
              {t('check')}
            </Button>
            <Button variant="primary" icon={Play} disabled={empty} busy={run.busy} onClick={runNow}>
              {t('run')}
            </Button>
          </div>
        </div>
        <InlineError error={unreadable} />
        <Refusal error={isSame(tried, given) ? run.error : checked?.error} text={given.text} />
      </Section>
      {checked?.data && <Preview check={checked.data} />}
    </>
  )
}
