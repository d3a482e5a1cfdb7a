/** A string, because DSH's page loads no stylesheet of ours. The variables are those that the page itself gets. */
export const VIEWER_CSS = `
.hive-page { min-width: 0; }
.hive-page-box {
  position: static; display: flex; flex-direction: column; box-sizing: border-box; overflow: clip;
  width: auto; max-width: none; height: auto; max-height: none; margin: 0; padding: 0; outline: 0;
  border: 1px solid var(--border); border-radius: calc(var(--radius) + 4px);
  background: var(--background); color: var(--foreground); font-size: 13px; line-height: 20px;
}
.hive-page-box:modal { position: fixed; inset: 0; width: 100%; height: 100%; border: 0; border-radius: 0; }
.hive-page p { margin: 0; }
.hive-page strong { font-weight: 600; }
.hive-page :is(button, select, a) {
  display: inline-flex; flex: none; align-items: center; justify-content: center; box-sizing: border-box;
  min-width: 28px; height: 28px; padding: 0 7px; border: 0; border-radius: 6px;
  background: none; color: var(--muted-foreground); font: inherit; text-decoration: none; cursor: pointer;
}
.hive-page option { background: var(--background); color: var(--foreground); }
.hive-page :is(button, select, a):hover { background: var(--muted); color: var(--foreground); }
.hive-page :is(button, select, a, summary):focus-visible { outline: 2px solid var(--primary); outline-offset: -2px; }

.hive-page-bar {
  display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 0 4px;
  min-height: 39px; box-sizing: border-box; padding: 5px 6px 5px 16px; border-bottom: 1px solid var(--border);
}
.hive-page-bar > p { display: flex; flex: 1 1 120px; gap: 8px; min-width: 0; }
.hive-page-bar > p > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.hive-page-bar > p > span { min-width: 48px; color: var(--muted-foreground); }
.hive-page-state { display: inline-flex; align-items: center; gap: 5px; padding: 0 6px; color: var(--muted-foreground); }
.hive-page-state[data-state="open"] { color: var(--chart-3); font-weight: 500; }
.hive-page-state[data-state="answered"] { color: var(--chart-2); font-weight: 500; }

.hive-page-body { flex: 1 1 auto; min-height: 0; }
.hive-page-frame { display: block; width: 100%; height: 100%; border: 0; }
.hive-page .hive-page-loading { padding: 48px 16px; color: var(--muted-foreground); text-align: center; }

.hive-page-foot { position: sticky; bottom: var(--page-foot-inset, 0); }
:modal > .hive-page-foot { position: static; }
.hive-page-notice, .hive-page-answer { padding: 8px 16px; overflow-wrap: anywhere; }
.hive-page-notice { display: flex; align-items: center; gap: 12px; padding: 6px 8px 6px 16px; background: var(--muted); }
.hive-page-notice[role="alert"] { background: color-mix(in srgb, var(--chart-3) 12%, var(--background)); }
.hive-page-notice > p { flex: 1; min-width: 0; }
.hive-page-notice > p > span { font: 12px/20px var(--font-mono); }
.hive-page .hive-page-notice > button { color: var(--foreground); font-weight: 500; }
.hive-page-question { flex-wrap: wrap; justify-content: end; gap: 6px 8px; padding-block: 8px; }
.hive-page-question > p { flex-basis: 100%; max-height: 200px; overflow: auto; white-space: pre-line; }
.hive-page-question > input {
  flex: 1 1 160px; box-sizing: border-box; min-width: 0; height: 28px; padding: 0 8px; border: 1px solid var(--border);
  border-radius: 6px; background: var(--background); color: inherit; font: inherit;
}
.hive-page .hive-page-question > button { padding: 0 12px; }
.hive-page .hive-page-notice > :is([type="submit"], .hive-page-primary) { padding: 0 12px; background: var(--primary); color: var(--primary-foreground); outline-offset: 1px; }
.hive-page-kept { flex-wrap: wrap; justify-content: end; gap: 4px 8px; }
.hive-page-kept > p { flex-basis: 240px; }
.hive-page-kept > :is(details, ul) { flex: 1 0 100%; min-width: 0; max-height: 180px; margin: 0; padding: 0; overflow: auto; }
.hive-page-kept li { display: flex; align-items: end; gap: 8px; margin-bottom: 4px; }
.hive-page-kept li > div { flex: 1; min-width: 0; }
.hive-page-kept :is(summary, small) { width: fit-content; color: var(--muted-foreground); font-size: 12px; }
.hive-page-kept summary { cursor: pointer; }
.hive-page-kept pre {
  margin: 0; padding: 4px 8px; border: 1px solid var(--border); border-radius: 6px;
  background: var(--background); font: inherit; white-space: pre-wrap; user-select: all;
}
.hive-page-answer { background: color-mix(in srgb, var(--chart-2) 9%, var(--background)); }
.hive-page-answer strong { margin-right: 4px; }
.hive-page-answer summary { width: fit-content; color: var(--muted-foreground); font-size: 12px; cursor: pointer; }
.hive-page-answer pre { max-height: 240px; margin: 4px 0; overflow: auto; font: 12px/18px var(--font-mono); white-space: pre-wrap; }
`
