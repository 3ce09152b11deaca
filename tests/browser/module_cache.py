"""The compiled modules that a phone keeps in IndexedDB, as static/worker/compiled.js has them."""

import json

_WITH_THE_STORE = """async (given) => {
    const opening = indexedDB.open("scorepad-rules");
    opening.onupgradeneeded = () =>
        opening.result.createObjectStore("modules", { keyPath: "name" });
    await new Promise((done) => { opening.onsuccess = done; });
    const transaction = opening.result.transaction("modules", "readwrite");
    const store = transaction.objectStore("modules");
    const request = USE;
    opening.result.close();
    await new Promise((done) => { transaction.oncomplete = done; });
    return JSON.stringify(request?.result ?? null);
}"""
_PUT = _WITH_THE_STORE.replace("USE", "given.forEach((module) => store.put(module))")
_GET_ALL = _WITH_THE_STORE.replace("USE", "store.getAll()")
_GET = _WITH_THE_STORE.replace("USE", "store.get(given)")


def cached_modules(page):
    return json.loads(page.evaluate(_GET_ALL))


def cached_module(page, name):
    return json.loads(page.evaluate(_GET, name))


def put_in_the_cache(page, *modules):
    page.evaluate(_PUT, list(modules))


def evict_the_cache(page):
    page.evaluate(
        """new Promise((done) => {
            indexedDB.deleteDatabase("scorepad-rules").onsuccess = () => done();
        })"""
    )


def fill_the_cache(page, path):
    """Loads the modules through a file input, since megabytes are slow to pass to `evaluate`."""
    page.goto("/healthz")
    chooser = page.evaluate_handle(
        """() => document.body.appendChild(
            Object.assign(document.createElement("input"), { type: "file" }))"""
    )
    chooser.as_element().set_input_files(path)
    chooser.evaluate(f"async ({{ files }}) => ({_PUT})(JSON.parse(await files[0].text()))")
