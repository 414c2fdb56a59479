package muster.engine.traffic;

import muster.engine.watch.Traffic;

/**
 * What went one way: by one transport, over one interface.
 *
 * @param networkInterface the sender's; empty within a host
 */
public record Flow(String transport, String networkInterface, long bytes, long messages) {
  static Flow of(Traffic pair) {
    return new Flow(pair.transport(), pair.networkInterface(), pair.bytes(), pair.messages());
  }

  /** As in "tcp on ib0", or "sm". */
  public String way() {
    return networkInterface.isEmpty() ? transport : transport + " on " + networkInterface;
  }

  Flow plus(Flow more) {
    return new Flow(transport, networkInterface, bytes + more.bytes, messages + more.messages);
  }
}
