package muster.engine.program;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MethodRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import muster.engine.job.Api;
import muster.runtime.watch.ApiFrames;
import org.jspecify.annotations.Nullable;

/**
 * Tells which package {@code mpi} a program was written for. Apart from starting and ending, MPJ's
 * calls begin with a capital and Open MPI's do not.
 */
final class ApiUse implements AutoCloseable {
  /** Bounds the search in a program that never calls MPI. */
  private static final int MOST_CLASSES = 5000;

  private static final Set<String> IN_BOTH =
      Set.of("Init", "Finalize", "<init>", "clone", "free", "queryThread");
  private static final Pattern MPJ_CALL =
      Pattern.compile("\\.\\s*(Rank|Size|Barrier|Bcast|Send|Recv|Wtime)\\s*\\(");

  private final List<Path> folders = new ArrayList<>();
  private final List<ZipFile> jars = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();
  private final Deque<String> waiting = new ArrayDeque<>();

  private ApiUse(List<Path> classPath) {
    for (Path entry : classPath) {
      try {
        if (Files.isDirectory(entry)) {
          folders.add(entry);
        } else {
          jars.add(new ZipFile(entry.toFile()));
        }
      } catch (IOException notAJar) {
        // The JVM passes it over too.
      }
    }
  }

  /** Both APIs, the likelier first. Only the compiler can be sure. */
  static List<Api> ofSource(String text) {
    return MPJ_CALL.matcher(text).find()
        ? List.of(Api.MPJ, Api.OPENMPI)
        : List.of(Api.OPENMPI, Api.MPJ);
  }

  /** Follows references from the main class, and then looks at what reflection might load. */
  static Api ofClasses(String mainClass, List<Path> classPath) {
    try (ApiUse use = new ApiUse(classPath)) {
      use.meet(mainClass.replace('.', '/'));
      Api found = use.search();
      if (found == Api.AUTO) {
        use.meetAllInJars();
        found = use.search();
      }
      return found == Api.AUTO ? Api.OPENMPI : found;
    } catch (IOException unreadable) {
      // The rank will say what is wrong with the class.
      return Api.OPENMPI;
    }
  }

  private void meet(String name) {
    boolean isOurs = name.startsWith("java/") || name.startsWith("[") || isApi(name);
    if (!isOurs && seen.size() < MOST_CLASSES && seen.add(name)) waiting.add(name);
  }

  private void meetAllInJars() {
    for (ZipFile jar : jars) {
      jar.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class"))
          .forEach(name -> meet(name.substring(0, name.length() - ".class".length())));
    }
  }

  private static boolean isApi(String name) {
    return name.startsWith("mpi/") && ApiFrames.isApi(name.replace('/', '.'));
  }

  private Api search() throws IOException {
    while (!waiting.isEmpty()) {
      try {
        byte[] bytes = read(waiting.remove() + ".class");
        Api found = bytes == null ? Api.AUTO : callsOf(bytes);
        if (found != Api.AUTO) return found;
      } catch (IllegalArgumentException notAClass) {
        // It says nothing either way.
      }
    }
    return Api.AUTO;
  }

  private Api callsOf(byte[] bytes) {
    for (PoolEntry entry : ClassFile.of().parse(bytes).constantPool()) {
      if (entry instanceof ClassEntry type) meet(type.asInternalName());
      if (entry instanceof MethodRefEntry call && isApi(call.owner().asInternalName())) {
        String name = call.name().stringValue();
        if (!IN_BOTH.contains(name)) return isMpj(name) ? Api.MPJ : Api.OPENMPI;
      }
    }
    return Api.AUTO;
  }

  private static boolean isMpj(String call) {
    return switch (call) {
      case "InitThread" -> false;
      case "initThread", "isMainThread", "getByteSize" -> true;
      default -> Character.isUpperCase(call.charAt(0));
    };
  }

  private byte @Nullable [] read(String file) throws IOException {
    for (Path folder : folders) {
      if (Files.isRegularFile(folder.resolve(file))) {
        return Files.readAllBytes(folder.resolve(file));
      }
    }
    for (ZipFile jar : jars) {
      ZipEntry entry = jar.getEntry(file);
      if (entry != null) return jar.getInputStream(entry).readAllBytes();
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    for (ZipFile jar : jars) jar.close();
  }
}
