package muster.runtime.message;

import muster.transport.Link;

/** The messages sent to a peer so far, and the way that they took. */
public record Sending(Link.Way way, long bytes, long messages) {}
