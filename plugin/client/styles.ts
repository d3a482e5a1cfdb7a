// Every colour is one of DSH's own tokens, so the cards follow its theme.
const CSS = `
.hive-card, .hive-dock {
  box-sizing: border-box; min-width: 0; border: 1px solid var(--dsw-alias-border-l2); border-radius: 12px;
  color: var(--dsw-alias-label-primary); font-size: 14px; line-height: 22px;
}
.hive-card, .hive-card > ul > li { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
.hive-card { margin: 4px 0; padding: 10px 14px; overflow-wrap: anywhere; }
.hive-card[data-incoming] { border-color: transparent; background: var(--dsw-alias-interactive-bg-hover); }
.hive-card > ul { margin: 0; padding: 0; list-style: none; }
.hive-card > ul > li { gap: 4px; padding: 10px 0; border-top: 1px solid var(--dsw-alias-border-l2); }
.hive-card > ul:last-child > li:last-child { padding-bottom: 0; }
.hive-card header { display: flex; align-items: center; gap: 6px; color: var(--dsw-alias-label-secondary); white-space: nowrap; }
.hive-card header > svg { flex: none; }
.hive-card header > strong, .hive-dock > strong, .hive-label { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.hive-card header > strong, .hive-dock > strong { color: var(--dsw-alias-label-primary); font-weight: 500; }
.hive-card header > .hive-state { margin-left: auto; padding-left: 8px; }
.hive-card footer { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; margin-top: 2px; }
.hive-label { flex: 1 1 0; font-size: 13px; }
.hive-label, .hive-quiet { color: var(--dsw-alias-label-secondary); }
.hive-outcome { padding-left: 12px; border-left: 2px solid var(--dsw-alias-border-l3); }
.hive-failure { margin: 0; color: var(--dsw-alias-state-error-primary); font-size: 13px; }

.hive-state { display: inline-flex; flex: none; align-items: center; gap: 6px; color: var(--dsw-alias-label-secondary); font-size: 12px; }
.hive-state::before { content: ""; width: 7px; height: 7px; border-radius: 50%; background: var(--dsw-alias-label-caption); }
.hive-state:is([data-state="working"], [data-state="waiting"], [data-state="setup"], [data-state="checking"], [data-state="reviewing"], [data-state="landing"])::before { background: var(--dsw-alias-state-business-primary); }
.hive-state:is([data-state="held"], [data-state="parked"], [data-state="person"])::before { background: var(--dsw-alias-state-warn-primary); }
.hive-state:is([data-state="replied"], [data-state="done"], [data-state="verified"], [data-state="landed"], [data-state="merged"])::before { background: var(--dsw-alias-state-success-primary); }
.hive-state:is([data-state="failed"], [data-state="stuck"])::before { background: var(--dsw-alias-state-error-primary); }

.hive-action {
  display: inline-flex; flex: none; align-items: center; gap: 2px; box-sizing: border-box; height: 26px; padding: 0 10px;
  border: 1px solid var(--dsw-alias-border-l2); border-radius: 13px; background: none;
  color: var(--dsw-alias-label-primary); font: inherit; font-size: 12px; text-decoration: none; cursor: pointer;
}
.hive-action[data-quiet] { border-color: transparent; color: var(--dsw-alias-label-secondary); }
.hive-action[data-quiet]:first-child { margin-left: -11px; }
.hive-action:hover, .hive-badge:hover { background: var(--dsw-alias-interactive-bg-hover); }
.hive-more {
  justify-self: start; padding: 0; border: 0; background: none;
  color: var(--dsw-alias-state-business-primary); font: inherit; font-size: 12px; cursor: pointer;
}

.hive-prose { display: flow-root; }
.hive-prose[data-open="false"] { max-height: 132px; overflow: hidden; }
.hive-prose[data-cut="true"] { mask-image: linear-gradient(#000 96px, transparent); }
.hive-prose > * { margin: 0; }
.hive-prose > * + * { margin-top: 6px; }
.hive-prose p { white-space: pre-line; }
.hive-prose :is(h1, h2, h3, h4, h5, h6) { font-size: inherit; font-weight: 600; }
.hive-prose :is(ul, ol) { padding-left: 20px; }
.hive-prose a { color: var(--dsw-alias-state-business-primary); }
.hive-prose code { font: 12px/20px var(--ds-font-family-code); }
.hive-prose :not(pre) > code, .hive-prose pre { border-radius: 6px; background: var(--dsw-alias-interactive-bg-hover); }
.hive-prose :not(pre) > code { padding: 2px 5px; }
.hive-prose pre { padding: 8px 10px; overflow: auto; }
.hive-prose table { display: block; overflow: auto; border-collapse: collapse; overflow-wrap: normal; }
.hive-prose :is(th, td) { padding: 2px 16px 2px 0; border-bottom: 1px solid var(--dsw-alias-border-l2); text-align: left; }

.hive-page-card {
  margin: 4px 0; scroll-margin-top: 16px; --page-foot-inset: var(--dsh-composer-height, 0px);
  --page-background: var(--dsw-alias-bg-base); --page-foreground: var(--dsw-alias-label-primary);
  --page-card: var(--dsw-alias-bg-layer-1); --page-card-foreground: var(--dsw-alias-label-primary);
  --page-muted: var(--dsw-alias-interactive-bg-hover); --page-muted-foreground: var(--dsw-alias-label-secondary);
  --page-border: var(--dsw-alias-border-l2); --page-font-sans: var(--dsw-font-family); --page-font-mono: var(--ds-font-family-code);
}
.hive-dock {
  display: flex; align-items: center; gap: 10px; height: 36px; margin: 0 auto; padding: 0 4px 0 12px;
  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px) - 4 * var(--dsh-composer-dock-inset, 8px));
  max-width: calc(var(--dsh-composer-card-max-width, 780px) - 4 * var(--dsh-composer-dock-inset, 8px));
  background: var(--dsw-specific-tip); font-size: 13px;
}
.hive-dock > strong { flex: 1; }

.hive-badge {
  position: relative; display: flex; align-items: center; justify-content: center; box-sizing: border-box;
  width: 36px; height: 36px; border-radius: 50%; color: var(--dsw-alias-label-primary); font-size: 14px; text-decoration: none;
}
.hive-badge[data-wide="true"] { flex: 1; gap: 8px; min-width: 0; height: 42px; margin: 4px -2px -4px; padding: 0 10px 0 8px; border-radius: 12px; }
.hive-badge > span { flex: 1; overflow: hidden; white-space: nowrap; }
.hive-badge > b {
  box-sizing: border-box; min-width: 18px; padding: 0 5px; border-radius: 9px; background: var(--dsw-alias-state-warn-primary);
  color: #1b1c1f; font-size: 11px; font-weight: 600; line-height: 18px; text-align: center;
}
.hive-badge[data-wide="false"] > b { position: absolute; top: -2px; right: -4px; }

/* A frame's page takes this for the system's theme, so the dashboard follows DSH's. */
.hive-panel { display: block; flex: 1; width: 100%; height: 100%; min-height: 0; border: 0; color-scheme: light; }
body[data-ds-dark-theme] .hive-panel { color-scheme: dark; }

.hive-toast {
  position: fixed; inset: 16px 16px auto; z-index: 2000; width: fit-content; margin: 0 auto; padding: 10px 16px;
  border-radius: 12px; background: var(--dsw-alias-toast-bg); color: #fff; font-size: 14px; pointer-events: none;
}
`

export function addStyles(): () => void {
  const style = document.createElement('style')
  style.textContent = CSS
  document.head.append(style)
  return () => style.remove()
}
