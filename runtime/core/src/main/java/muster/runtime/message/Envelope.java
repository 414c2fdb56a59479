package muster.runtime.message;

/** Which rank of the job sent a message, with what tag, and how long it is. */
public record Envelope(int source, int tag, long length) {}
