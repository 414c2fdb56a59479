package muster.runtime.comm;

import org.jspecify.annotations.Nullable;

/** As the buffer of a collective: an array or buffer from a byte offset on. */
public record Placed(@Nullable Object buffer, long offset) {}
