"""What runs in a phone’s Web Worker, under Brython. `offline/bundle/` bundles it."""
