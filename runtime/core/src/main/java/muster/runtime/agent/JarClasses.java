package muster.runtime.agent;

import java.io.IOException;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Loads classes without running them, so that a start cache holds more than its rehearsal used. */
public final class JarClasses {
  private JarClasses() {}

  /** Those of the class path's jars that lie under one of the folders. */
  public static void load(String classPath, String... folders) throws IOException {
    for (String jar : classPath.split(":", -1)) {
      try (ZipFile entries = new ZipFile(jar)) {
        entries.stream()
            .map(ZipEntry::getName)
            .filter(
                name -> name.endsWith(".class") && Stream.of(folders).anyMatch(name::startsWith))
            .forEach(JarClasses::loadClass);
      }
    }
  }

  private static void loadClass(String file) {
    try {
      Class.forName(
          file.replace(".class", "").replace('/', '.'), false, JarClasses.class.getClassLoader());
    } catch (ClassNotFoundException | LinkageError needsAnOptionalLibrary) {
      // It cannot be used later either.
    }
  }
}
