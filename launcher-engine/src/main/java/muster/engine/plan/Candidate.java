package muster.engine.plan;

import muster.engine.cluster.Login;
import org.jspecify.annotations.Nullable;

/**
 * A host that a job may use.
 *
 * @param slots null if neither the job nor the drawing says
 * @param maxSlots what even an oversubscribed job may not pass
 * @param shares whether it was given no count, and so asks for an even share of the ranks
 */
record Candidate(
    String name,
    Login login,
    boolean local,
    @Nullable Integer slots,
    int maxSlots,
    boolean shares) {}
