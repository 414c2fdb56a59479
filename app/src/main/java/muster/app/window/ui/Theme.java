package muster.app.window.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Scene;

/** The window's looks. */
public enum Theme {
  SYSTEM,
  LIGHT,
  DARK;

  private static final PseudoClass DARK_CLASS = PseudoClass.getPseudoClass("dark");

  public boolean isDark() {
    return this == DARK
        || (this == SYSTEM && Platform.getPreferences().getColorScheme() == ColorScheme.DARK);
  }

  public void applyTo(Scene scene) {
    Fonts.install();
    var base = isDark() ? new PrimerDark() : new PrimerLight();
    Application.setUserAgentStylesheet(base.getUserAgentStylesheetBSS());
    scene.getRoot().pseudoClassStateChanged(DARK_CLASS, isDark());
    if (scene.getStylesheets().isEmpty()) {
      for (String name : List.of("muster", "editor", "forms", "job", "runs")) {
        var sheet = Theme.class.getResource("/muster/app/window/" + name + ".css");
        scene.getStylesheets().add(Objects.requireNonNull(sheet).toExternalForm());
      }
    }
  }
}
