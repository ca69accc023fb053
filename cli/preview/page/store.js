// What the browser keeps for this site from one visit to the next, files included.

const TABLE = "things";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function openTable(mode) {
  if (!database) {
    const request = indexedDB.open("sumi");
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    database = resultOf(request);
  }
  return (await database).transaction(TABLE, mode).objectStore(TABLE);
}

/** Without a value, it deletes. @type {(key: string[], value?: unknown) => Promise<void>} */
export async function keep(key, value) {
  const table = await openTable("readwrite");
  if (value === undefined) table.delete(key);
  else table.put(value, key);
  return new Promise((resolve, reject) => {
    table.transaction.oncomplete = () => resolve();
    table.transaction.onabort = () => reject(table.transaction.error);
  });
}

/** The values whose keys start with these parts. @type {(start: string[]) => Promise<any[]>} */
export async function kept(start) {
  const table = await openTable("readonly");
  return resultOf(table.getAll(IDBKeyRange.bound(start, [...start, []])));
}
