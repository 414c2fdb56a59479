package muster.app.window.job;

import atlantafx.base.theme.Styles;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Control;
import muster.engine.check.Finding;
import muster.engine.check.Severity;
import org.controlsfx.validation.ValidationMessage;
import org.controlsfx.validation.ValidationResult;
import org.controlsfx.validation.ValidationSupport;
import org.controlsfx.validation.decoration.ValidationDecoration;
import org.jspecify.annotations.Nullable;

/**
 * Shows a control's ControlsFX validation in the theme's own states. The stock decorations would
 * put a pane of theirs at the root of the scene, where the theme is set.
 */
final class FindingMarks implements ValidationDecoration {
  private static final PseudoClass DOUBTFUL = PseudoClass.getPseudoClass("doubtful");

  private FindingMarks() {}

  /** Marks the control for as long as there is an error or a warning about it. */
  static void validate(Control control, ObservableValue<Finding> finding) {
    var support = new ValidationSupport();
    support.setValidationDecorator(new FindingMarks());
    support.registerValidator(control, false, (_, _) -> verdict(control, finding.getValue()));
    support.initInitialDecoration();
    finding.addListener((_, _, _) -> support.revalidate());
  }

  @Override
  public void removeDecorations(Control target) {
    target.pseudoClassStateChanged(Styles.STATE_DANGER, false);
    target.pseudoClassStateChanged(DOUBTFUL, false);
    target.setAccessibleHelp(null);
  }

  @Override
  public void applyValidationDecoration(ValidationMessage message) {
    boolean error = message.getSeverity() == org.controlsfx.validation.Severity.ERROR;
    message.getTarget().pseudoClassStateChanged(error ? Styles.STATE_DANGER : DOUBTFUL, true);
    message.getTarget().setAccessibleHelp(message.getText());
  }

  @Override
  public void applyRequiredDecoration(Control target) {
    // Every parameter may be left out.
  }

  private static ValidationResult verdict(Control control, @Nullable Finding finding) {
    if (finding == null || finding.severity() == Severity.NOTE) return new ValidationResult();
    return finding.isError()
        ? ValidationResult.fromError(control, finding.message())
        : ValidationResult.fromWarning(control, finding.message());
  }
}
