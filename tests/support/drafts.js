/** Runs in the page: the drafts that the signed-in user has on this device, as JSON. */
export async function storedDrafts() {
  const settled = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const db = await settled(indexedDB.open(`edafo-drafts-${JSON.parse(localStorage.user).userId}`));
  const drafts = await settled(db.transaction('drafts').objectStore('drafts').getAll());
  db.close();
  return JSON.stringify(drafts);
}
