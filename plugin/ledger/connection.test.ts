import { DatabaseSync } from 'node:sqlite'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Connection } from './connection.ts'
import { Table } from './table.ts'

function family() {
  const db = new DatabaseSync(':memory:')
  db.exec(`CREATE TABLE parents (id TEXT PRIMARY KEY, age INTEGER);
    CREATE TABLE children (id TEXT PRIMARY KEY, parent TEXT REFERENCES parents (id) ON DELETE CASCADE, age INTEGER);
    CREATE INDEX childrenByParent ON children (parent, age)`)
  const sql = new Connection(db)
  const [parents, children] = ['parents', 'children'].map(name => new Table(sql, { name, key: 'id' }))
  const parent = parents.add({ id: 'p', age: 40 })
  children.add({ id: 'c', parent: 'p', age: 1 })
  return { db, sql, parents, children, parent }
}

test('a repeated read does not reach SQLite, and its rows are not shared between callers', () => {
  const { sql, children } = family()
  children.get('c').age = 99
  const values = vi.spyOn(sql, 'values')
  expect(children.get('c').age).toBe(1)
  expect(values).not.toHaveBeenCalled()
})

test.each([
  ['UPDATE children SET age = 2', 2],
  ['UPDATE OR REPLACE children SET age = 2', 2],
  ["INSERT INTO children VALUES ('c', 'p', 2) ON CONFLICT DO UPDATE SET age = 2", 2],
  ["INSERT OR REPLACE INTO children VALUES ('c', 'p', 2)", 2],
  ['DELETE FROM children', undefined],
  ['DELETE FROM parents', undefined],
])('a read sees the write "%s"', (write, age) => {
  const { sql, children } = family()
  expect(children.get('c').age).toBe(1)
  sql.run(write)
  expect(children.get('c')?.age).toBe(age)
})

test('a row that was just written is read without SQLite, and so are the others', () => {
  const { sql, children } = family()
  children.update(children.add({ id: 'd', parent: 'p', age: 2 }), { age: 3 })
  const values = vi.spyOn(sql, 'values')
  expect([children.get('c').age, children.get('d').age]).toEqual([1, 3])
  expect(values).not.toHaveBeenCalled()
})

test('after any writes, every read agrees with SQLite', () => {
  const ids = ['a', 'b', 'c']
  const writes = {
    add: (table, id, age) => table.get(id) ?? table.add({ id, age }),
    addWithDefault: (table, id) => table.get(id) ?? table.add({ id }),
    update: (table, id, age) => table.get(id) && table.update(table.get(id), { age }),
    rename: (table, id) => table.get(id) && !table.get('a') && table.update(table.get(id), { id: 'a' }),
    remove: (table, id) => table.get(id) && table.remove(table.get(id)),
  }
  const step = fc.tuple(fc.constantFrom(...Object.values(writes)), fc.constantFrom(...ids), fc.nat(2), fc.boolean())
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), steps => {
      const db = new DatabaseSync(':memory:')
      db.exec('CREATE TABLE people (seq INTEGER PRIMARY KEY, id TEXT UNIQUE, age INTEGER DEFAULT 2)')
      const sql = new Connection(db)
      const people = new Table(sql, { name: 'people', key: 'id' })
      const stored = (clause, value) => db.prepare(`SELECT * FROM people WHERE ${clause}`).all(value)
      for (const [write, id, age, fails] of steps) {
        const commit = () =>
          sql.transaction(() => {
            write(people, id, age)
            if (fails) throw new Error('Undone')
          })
        if (fails) expect(commit).toThrow('Undone')
        else commit()
        for (const each of ids) expect(people.get(each)).toEqual(stored('id = ?', each)[0])
        expect(people.where('age = ?', 2)).toEqual(stored('age = ?', 2))
      }
    }),
  )
})

test('a read sees a write to the table of its subquery', () => {
  const { parents, children, parent } = family()
  const ofTheOld = () => children.where('parent IN (SELECT id FROM parents WHERE age > 60)')
  expect(ofTheOld()).toEqual([])
  parents.update(parent, { age: 70 })
  expect(ofTheOld()).toHaveLength(1)
})

test('what was read in a transaction that failed is forgotten', () => {
  const { sql, children } = family()
  const failing = () => {
    sql.run('UPDATE children SET age = 2')
    throw new Error(`Failed at ${children.get('c').age}`)
  }
  expect(() => sql.transaction(failing)).toThrow('Failed at 2')
  expect(children.get('c').age).toBe(1)
})

test('a sorted query is compiled once, whatever values it is given', () => {
  const { db, sql } = family()
  // SQLite asks the authorizer only while it compiles.
  const authorize = vi.fn(() => 0)
  db.setAuthorizer(authorize)
  const query = 'SELECT id FROM children WHERE parent = ? ORDER BY age LIMIT ?'
  sql.all(query, 'q', 1)
  authorize.mockClear()
  expect(sql.all(query, 'p', 2)).toMatchObject([{ id: 'c' }])
  expect(authorize).not.toHaveBeenCalled()
})
