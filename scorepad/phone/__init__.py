"""What runs in a phone’s Web Worker, under Brython. `web/runtime/` bundles it."""
