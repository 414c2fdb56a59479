package muster.runtime.collective;

/**
 * What all collectives of one communicator share.
 *
 * @param remote an intercommunicator's other group, and otherwise empty
 */
public record Plan(Team group, Team remote, Selection selection, int context) {}
