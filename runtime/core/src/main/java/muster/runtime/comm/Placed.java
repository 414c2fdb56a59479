package muster.runtime.comm;

/** As the buffer of a collective: an array or buffer from a byte offset on. */
public record Placed(Object buffer, long offset) {}
