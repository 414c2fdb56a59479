package muster.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** Output as text, for tests. */
final class Blocks {
  private Blocks() {}

  static OutputBlock of(int rank, String text) {
    return new OutputBlock(rank, Channel.STDOUT, 1000, ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  static String text(OutputBlock block) {
    return UTF_8.decode(block.bytes().duplicate()).toString();
  }
}
