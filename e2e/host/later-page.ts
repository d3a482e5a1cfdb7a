// Gives our client half the seams of DSH 0.2's page, which we cannot run, on top of the real page of the pinned DSH.
// Read, not run. The shapes are those of 0.2.2-alpha.3: packages/client/ui-layout/src/client/service.ts for panels,
// and packages/client/ui-chat/src/client/conversation-nodes for rows.

import type { Page } from 'playwright/test'

/** Runs in the page, in place of the module loader's `load`. */
function loadWithLaterSeams({ id, factory }) {
  function addPanels(ctx, { createElement: h, useSyncExternalStore }) {
    const listeners = new Set()
    let info = { activePanelId: null }
    const panelInfo = {
      getSnapshot: () => info,
      subscribe: listener => listeners.add(listener) && (() => listeners.delete(listener)),
    }
    function selectPanel(activePanelId) {
      info = { activePanelId }
      for (const listener of listeners) listener()
    }
    const children = { main: { kind: 'keyed', scope: 'root' }, 'sidebar.panellist': { kind: 'list', scope: 'root' } }
    // biome-ignore lint/correctness/noComponentHookFactories: this function is sent to the page whole, and runs once
    function Panels({ renderSlot }) {
      const entryKey = useSyncExternalStore(panelInfo.subscribe, panelInfo.getSnapshot).activePanelId
      const [{ options } = {}] = ctx.slots.entries('sidebar.panellist')
      const entry = { onClick: () => selectPanel(options.id), style: { position: 'fixed', left: 16, bottom: 130 } }
      const main = { style: { position: 'fixed', inset: '0 0 0 280px' } }
      return h(
        'div',
        null,
        h('button', entry, renderSlot('sidebar.panellist', { size: 16 }), options?.label()),
        entryKey && h('div', main, renderSlot('main', {}, { entryKey })),
      )
    }
    ctx.slots.inject('shell.overlay', () => ctx.slots.register({ name: 'shell.overlay', id, children }, Panels))
    return { selectPanel, panelInfo }
  }

  /** As a finished turn does, this hides every row that does not stand at the level of the turn. */
  const folding = registry => ({
    register: definition =>
      registry.register({
        ...definition,
        buildViewNode(context) {
          const node = definition.buildViewNode(context)
          return node?.groupTree === 'turn' ? node : null
        },
      }),
  })

  const later = (ctx, layout) => ({
    slots: ctx.slots,
    sessions: ctx.sessions,
    effect: setUp => ctx.effect(setUp),
    get: name => ({ layout, uiConversation: { events: folding(ctx.get('conversationEvents')) } })[name],
    inject([name], apply) {
      const real = name === 'uiConversation' ? 'conversationEvents' : name
      if (name !== 'conversationEvents') ctx.inject([real], scope => void apply(later(scope, layout)))
    },
  })

  window.__ModuleLoader__.load({
    id,
    factory(require) {
      const { inject, apply } = factory(require)
      return { inject, apply: ctx => apply(later(ctx, addPanels(ctx, require('react')))) }
    },
  })
}

export async function useLaterPage(page: Page): Promise<void> {
  await page.route(/dsh-session-hive\/client\.js/, async route => {
    const response = await route.fetch()
    const body = (await response.text()).replace('window.__ModuleLoader__.load', () => `;(${loadWithLaterSeams})`)
    await route.fulfill({ response, body })
  })
  await page.addInitScript(() => {
    const style = Object.assign(document.createElement('style'), {
      textContent: '[data-chat-flow-kind="tool-call"] { display: none }',
    })
    addEventListener('DOMContentLoaded', () => document.head.append(style))
  })
}
