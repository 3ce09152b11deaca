// What scorepad/web/assets.py puts above static/service-worker.js.
declare const CACHE: string;
declare const FILES: string[];
declare const HEADERS: Record<string, string>;
// What scorepad/offline/bundle/script.py puts around static/worker/.
declare const BUNDLE: any;
declare const __BRYTHON__: any;
// What scorepad/offline/worker/calls.py offers once it has been loaded.
interface WorkerGlobalScope {
  answer: (name: string, json: string) => unknown;
}
