import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Dialog } from '@/components/ui/dialog.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { labelledHotkeys } from '@/components/ui/use-hotkey.ts'

/** Lists the keys that are bound right now, so it cannot fall out of step with them. */
export function ShortcutSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useTranslations('shell.shortcuts')
  const groups = Object.groupBy(labelledHotkeys(), hotkey => (hotkey.global ? 'everywhere' : 'here'))

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <div className="flex gap-x-8 gap-y-4 max-sm:flex-col">
        {(['everywhere', 'here'] as const).map(
          scope =>
            groups[scope] && (
              <section key={scope} className="flex-1">
                <h3 className="mb-1 font-medium text-faint text-xs">{t(scope)}</h3>
                <dl>
                  {groups[scope].map(({ keys, label }) => (
                    <div key={keys} className="flex items-center justify-between gap-4 py-1.5">
                      <dt>{label}</dt>
                      <dd className="flex shrink-0 text-muted">
                        <Kbd keys={keys} spoken />
                      </dd>
                    </div>
                  ))}
                </dl>
              </section>
            ),
        )}
      </div>
    </Dialog>
  )
}
