-- CONCURRENTLY keeps the table writable while the index builds.
CREATE INDEX CONCURRENTLY stations_by_region ON stations (region, name);
