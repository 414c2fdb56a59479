package muster.runtime.comm;

import muster.runtime.collective.Immediate;
import muster.runtime.collective.Room;
import muster.runtime.data.Reducer;
import muster.runtime.data.Region;
import muster.runtime.data.Regions;
import muster.runtime.message.Messenger;
import org.jspecify.annotations.Nullable;

/** What a thread reuses from one call to the next. */
final class Scratch {
  private final Messenger messenger;
  private final Regions regions = new Regions();
  final Receipt receipt = new Receipt();
  final Blocks sent = new Blocks(this, Room.SENT);
  final Blocks received = new Blocks(this, Room.RECEIVED);
  final Reducer reducer = new Reducer();
  final Reducer localReducer = new Reducer();
  final Immediate exchange;

  Scratch(Messenger messenger) {
    this.messenger = messenger;
    exchange = new Immediate(messenger, reducer);
  }

  Region regionOf(@Nullable Object buffer) {
    Region region = regions.of(buffer);
    return messenger.hasLock() ? region.forAnyThread() : region;
  }
}
