package muster.runtime.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import muster.transport.guest.Porch;
import org.jspecify.annotations.Nullable;

/**
 * The ports that one run has published. Each is also a file that only the user can read, for the
 * user's other runs; it counts while its publisher holds a lock on it.
 */
public final class ServiceNames {
  /** Opening one of these again would drop the process's lock on it. */
  private static final Map<Path, String> PORTS_OF_THIS_PROCESS = new ConcurrentHashMap<>();

  private final Path folder;
  private final Map<String, Entry> own = new HashMap<>();

  private record Entry(String port, Path file, FileChannel lock) {}

  public ServiceNames(Path stateFolder) {
    folder = stateFolder.resolve("services");
  }

  public synchronized Reply answer(Question question) {
    String service = question.service();
    try {
      return switch (question.verb()) {
        case PUBLISH -> publish(service, question.port());
        case UNPUBLISH -> unpublish(service, question.port());
        case LOOK_UP -> lookUp(service);
        case SPAWN -> Reply.refused("only a job that muster run has launched can spawn");
      };
    } catch (IOException e) {
      return Reply.refused("the names in " + folder + " cannot be used: " + e);
    }
  }

  /** Withdraws what is still published. */
  public synchronized void close() {
    for (String service : List.copyOf(own.keySet())) {
      answer(new Question(Question.Verb.UNPUBLISH, service, ""));
    }
  }

  private Reply publish(String service, String port) throws IOException {
    if (own.containsKey(service)) return Reply.refused(service + " is already published");
    Path draft = Files.createTempFile(Files.createDirectories(folder), "", "");
    FileChannel lock = FileChannel.open(draft, WRITE);
    Path file =
        folder.resolve(prefix(service) + System.currentTimeMillis() + "-" + draft.getFileName());
    PORTS_OF_THIS_PROCESS.put(file, port);
    try {
      lock.lock();
      lock.write(ByteBuffer.wrap(port.getBytes(UTF_8)));
      Files.move(draft, file);
    } catch (IOException e) {
      withdraw(new Entry(port, draft, lock));
      throw e;
    }
    own.put(service, new Entry(port, file, lock));
    return Reply.DONE;
  }

  private Reply unpublish(String service, String port) throws IOException {
    Entry entry = own.get(service);
    if (entry == null) return Reply.refused("this run has not published " + service);
    if (!port.isEmpty() && !port.equals(entry.port())) {
      return Reply.refused(service + " was published with another port");
    }
    own.remove(service);
    withdraw(entry);
    return Reply.DONE;
  }

  private static void withdraw(Entry entry) throws IOException {
    entry.lock().close();
    Files.deleteIfExists(entry.file());
    PORTS_OF_THIS_PROCESS.remove(entry.file());
  }

  /** The run's own comes first, and then the newest. */
  private Reply lookUp(String service) throws IOException {
    Entry entry = own.get(service);
    if (entry != null) return new Reply(true, entry.port());
    TreeSet<Path> files = new TreeSet<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, prefix(service) + "*")) {
        found.forEach(files::add);
      }
    }
    for (Path file : files.descendingSet()) {
      String port = PORTS_OF_THIS_PROCESS.get(file);
      if (port == null) port = readIfHeld(file);
      if (port != null) return new Reply(true, port);
    }
    return Reply.refused("no running job has published " + service);
  }

  private static synchronized @Nullable String readIfHeld(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, READ)) {
      if (channel.tryLock(0, Long.MAX_VALUE, true) == null) return Files.readString(file);
      Files.deleteIfExists(file);
      return null;
    } catch (NoSuchFileException withdrawn) {
      return null;
    }
  }

  private static String prefix(String service) {
    return Long.toHexString(Porch.digest(service)) + "-";
  }
}
