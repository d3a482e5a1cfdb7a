# session-hive run nightly.yaml --again --wait
name: nightly
budget: 0.5
pools:
  checkers: { cwd: ., size: 3, role: Checks one station's gauge }
tasks:
  - { id: brest, to: "pool:checkers", text: Check the gauge at Brest against its forecast }
  - { id: halifax, to: "pool:checkers", text: Check the gauge at Halifax against its forecast }
  - { id: qingdao, to: "pool:checkers", text: Check the gauge at Qingdao against its forecast }
  - { id: dover, to: "pool:checkers", text: Check the gauge at Dover against its forecast }
  - { id: darwin, to: "pool:checkers", text: Check the gauge at Darwin against its forecast }
  - { id: anchorage, to: "pool:checkers", text: Check the gauge at Anchorage against its forecast }
  - id: summary
    to: pool:checkers
    after: [brest, halifax, qingdao, dover, darwin, anchorage]
    text: Sum up the gauge checks, and name any station that needs a visit
