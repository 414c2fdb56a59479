package muster.runtime.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/**
 * Carries the operating system's bytes in strings without loss. UTF-8 becomes text, and any other
 * byte B becomes the lone surrogate U+DC00 + B, which no text contains.
 */
public final class RawText {
  private static final int ESCAPE = 0xDC00;

  private RawText() {}

  public static String decode(byte[] bytes) {
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    while (decoder.decode(in, out, true).isError()) out.put((char) (ESCAPE + (in.get() & 0xFF)));
    return out.flip().toString();
  }

  public static byte[] encode(String text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
    int start = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int escaped = text.codePointAt(i) - ESCAPE;
      if (escaped < 0x80 || escaped > 0xFF) continue;
      bytes.writeBytes(text.substring(start, i).getBytes(UTF_8));
      bytes.write(escaped);
      start = i + 1;
    }
    bytes.writeBytes(text.substring(start).getBytes(UTF_8));
    return bytes.toByteArray();
  }

  public static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) return false;
    }
    return true;
  }

  /** A main method's arguments as they were given, whatever the JVM's locale made of them. */
  public static String[] arguments(String[] decodedByJvm) {
    if (isAscii(String.join("", decodedByJvm))) return decodedByJvm;
    List<String> words = words(Path.of("/proc/self/cmdline"));
    int first = words.size() - decodedByJvm.length;
    if (first < 1) return decodedByJvm;
    return words.subList(first, words.size()).toArray(new String[0]);
  }

  /** The NUL-terminated words of a file under /proc; none if it cannot be read. */
  public static List<String> words(Path file) {
    byte[] bytes;
    try {
      bytes = Files.readAllBytes(file);
    } catch (IOException e) {
      return List.of();
    }
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] != 0) continue;
      words.add(decode(Arrays.copyOfRange(bytes, start, i)));
      start = i + 1;
    }
    return List.copyOf(words);
  }

  /** The file with this absolute name, even if the JVM's locale cannot spell it. */
  public static Path path(String absolute) {
    if (isAscii(absolute)) return Path.of(absolute);
    // A file URI is the one way to give Java a path as bytes.
    String escaped = HexFormat.of().withPrefix("%").formatHex(encode(absolute));
    return Path.of(URI.create("file://" + escaped.replaceAll("(%2f)+", "/")));
  }
}
