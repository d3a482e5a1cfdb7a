name: nightly
budget: 2
into: hive/nightly

pools:
  coders:
    cwd: .
    size: 4
    worktree: true
    check: node --test
    protect: [package.json, "test/**"]
    reviewer: "pool:critics"
  critics: { cwd: ., size: 2, role: Reads each diff against its task }
  writers:
    cwd: .
    size: 1
    worktree: true
    agent: scripted
    role: A scripted program, in the place of Claude Code, Codex or opencode
    check: node --test

tasks:
  - { id: rename, to: "pool:coders", text: Rename a tide's height to heightMeters }
  - { id: range, to: "pool:coders", text: Add the tidal range of a day }
  - { id: darwin, to: "pool:coders", text: Add the station Darwin }
  - { id: anchorage, to: "pool:coders", text: Add the station Anchorage }
  - { id: midnight, to: "pool:coders", text: Fix the wait past midnight }
  - { id: lookup, to: "pool:coders", text: Look stations up in a Map }
  - { id: unused, to: "pool:coders", text: Remove any function that nothing uses }
  - { id: readme, to: "pool:writers", after: [rename, range], text: Document the functions }
