package muster.runtime.comm;

import muster.runtime.collective.Blocks;
import muster.runtime.collective.Exchange;
import muster.runtime.data.Regions;
import muster.runtime.message.Messenger;

/** What a thread reuses from one call to the next. */
final class Scratch {
  final Regions regions = new Regions();
  final Receipt receipt = new Receipt();
  final Blocks sendBlocks = new Blocks();
  final Blocks receiveBlocks = new Blocks();
  final Exchange exchange;

  Scratch(Messenger messenger) {
    exchange = new Exchange(messenger);
  }
}
