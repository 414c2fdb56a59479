package muster.engine.program;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * A class path spelled out in full. Wildcards and the manifests' Class-Path are followed here,
 * because on a host the jars no longer lie beside each other.
 */
final class ClassPath {
  private final Set<Path> entries = new LinkedHashSet<>();

  List<Path> after(List<Path> runtimeJars) {
    return Stream.concat(runtimeJars.stream(), entries.stream()).distinct().toList();
  }

  /** Adds what {@code -cp} names. As with java, an entry that does not exist is passed over. */
  void addAll(String spec, Path baseFolder) {
    for (String entry : spec.split(File.pathSeparator, -1)) {
      if (entry.equals("*") || entry.endsWith("/*")) {
        addJarsIn(baseFolder.resolve(entry.substring(0, entry.length() - 1)));
      } else {
        add(baseFolder.resolve(entry));
      }
    }
  }

  void add(Path entry) {
    try {
      Path real = entry.toRealPath();
      boolean isFile = Files.isRegularFile(real);
      if (!isFile && !Files.isDirectory(real)) return;
      if (real.toString().contains(File.pathSeparator)) {
        throw JavaLine.error(real + " cannot be on a class path, since its name has a colon");
      }
      if (entries.add(real) && isFile) addReferencesOf(real);
    } catch (IOException missingOrNotAJar) {
      // The JVM passes these over too.
    }
  }

  private void addJarsIn(Path folder) {
    String[] names = folder.toFile().list((_, name) -> name.matches("(?s).*\\.(jar|JAR)"));
    if (names != null) Arrays.stream(names).sorted().forEach(name -> add(folder.resolve(name)));
  }

  private void addReferencesOf(Path jar) throws IOException {
    for (String url : words(manifestOf(jar), "Class-Path")) {
      try {
        String path = url.replaceFirst("^file:(//)?", "").replace("+", "%2B");
        add(jar.resolveSibling(URLDecoder.decode(path, StandardCharsets.UTF_8)));
      } catch (IllegalArgumentException notAUrl) {
        // The JVM passes it over too.
      }
    }
  }

  static Attributes manifestOf(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile(), false)) {
      Manifest manifest = file.getManifest();
      return manifest == null ? new Attributes() : manifest.getMainAttributes();
    }
  }

  static List<String> words(Attributes manifest, String attribute) {
    String value = manifest.getValue(attribute);
    return value == null || value.isBlank() ? List.of() : List.of(value.strip().split("\\s+"));
  }
}
