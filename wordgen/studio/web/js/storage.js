/** Work kept in this browser. Where the browser refuses storage, it lasts until the page closes. */

const STORE = "work";

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("wordgen-studio");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

/** @param {(store: IDBObjectStore) => IDBRequest} act @returns {Promise<any>} */
async function inStore(act) {
  try {
    const transaction = (await database).transaction(STORE, "readwrite");
    const request = act(transaction.objectStore(STORE));
    transaction.commit(); // now, in case the page is about to close
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch {
    document.body.classList.add("unsaved");
  }
}

/** @param {string} key */
export const recall = (key) => inStore((store) => store.get(key));

/** @param {string} key @param {unknown} value */
export const keep = (key, value) => inStore((store) => store.put(value, key));

export const forgetAll = () => inStore((store) => store.clear());
