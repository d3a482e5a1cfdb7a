- insert:
    - id: session-hive
      name: dsh-session-hive
