// What scorepad/web/assets.py puts above static/service-worker.js.
declare const CACHE: string;
declare const FILES: string[];
declare const HEADERS: Record<string, string>;
// What scorepad/web/runtime/bundle.py puts around static/worker/.
declare const BUNDLE: any;
declare const __BRYTHON__: any;
// What scorepad/phone/calls.py offers once it has been loaded.
interface WorkerGlobalScope {
  answer: (name: string, json: string) => unknown;
}
