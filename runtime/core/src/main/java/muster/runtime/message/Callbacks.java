package muster.runtime.message;

import java.util.HashSet;
import java.util.Set;
import java.util.function.IntSupplier;
import muster.runtime.control.JobControl;
import muster.transport.FrameReader;
import muster.transport.Listener;

/**
 * How the network and the idler call their messenger. A class and not lambdas, each of which would
 * be linked as the rank starts.
 */
final class Callbacks implements Listener, IntSupplier {
  private final Messenger messenger;
  private final JobControl control;
  private final Set<String> warned = new HashSet<>();

  Callbacks(Messenger messenger, JobControl control) {
    this.messenger = messenger;
    this.control = control;
  }

  @Override
  public FrameReader readerOf(int peer) {
    return messenger.inbox(peer);
  }

  @Override
  public void warn(String id, String message) {
    if (warned.add(message)) control.warn(id, message);
  }

  @Override
  public int getAsInt() {
    return messenger.progress();
  }
}
