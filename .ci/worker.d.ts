// What scorepad/web/assets.py puts above static/service-worker.js.
declare const CACHE: string;
declare const FILES: string[];
declare const HEADERS: Record<string, string>;
