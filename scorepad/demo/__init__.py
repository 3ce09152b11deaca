"""The sample group that `scorepad demo` adds."""
