package muster.app.window.frame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import muster.app.window.ui.Theme;
import muster.engine.Installation;
import muster.engine.text.Words;

/** What the window remembers between starts. */
final class Settings {
  private static final String THEME = "theme";

  private final Path folder;
  private final Path file;

  Settings(Installation installation) {
    folder = installation.stateFolder();
    file = folder.resolve("window.properties");
  }

  Theme theme() {
    return Words.constant(Theme.class, load().getProperty(THEME, "")).orElse(Theme.SYSTEM);
  }

  synchronized Theme remember(Theme theme) throws IOException {
    Properties properties = load();
    properties.setProperty(THEME, Words.of(theme));
    Files.createDirectories(folder);
    try (var out = Files.newOutputStream(file)) {
      properties.store(out, "Muster's window");
    }
    return theme;
  }

  private Properties load() {
    var properties = new Properties();
    try (var in = Files.newInputStream(file)) {
      properties.load(in);
      return properties;
    } catch (IOException | IllegalArgumentException absentOrDamaged) {
      return new Properties();
    }
  }
}
