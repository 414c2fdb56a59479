package muster.app.window.job;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.dialog.Dialogs;
import muster.app.window.dialog.Prompt;
import muster.app.window.problems.Preflight;
import muster.app.window.project.ProjectModel;
import muster.app.window.ui.Findings;
import muster.app.window.ui.Refresher;
import muster.app.window.ui.Tasks;
import muster.app.window.ui.Tone;
import muster.engine.catalog.Catalogue;
import muster.engine.catalog.Target;
import muster.engine.check.Checker;
import muster.engine.check.Finding;
import muster.engine.job.Job;
import muster.engine.job.ParameterFile;
import muster.engine.plan.FilterMatches;
import muster.transport.param.Parameter;

/** Every parameter of the job's target, and the one that is being edited. */
public final class ParametersViewModel {
  private static final String FILE_NAME = "mca-params.conf";

  public final StringProperty search = new SimpleStringProperty("");

  /** Says which parameter is being edited; changing it changes nothing in the job. */
  public final StringProperty name = new SimpleStringProperty("");

  /** Goes into the job as it is typed. Blank leaves the parameter at its default. */
  public final StringProperty value = new SimpleStringProperty("");

  private final ProjectModel project;
  private final Preflight preflight;
  private final Dialogs dialogs;
  private final Tasks tasks;
  private final ObjectProperty<Finding> nameFinding = new SimpleObjectProperty<>();
  private boolean syncing;

  public ParametersViewModel(
      ProjectModel project, Preflight preflight, Dialogs dialogs, Tasks tasks) {
    this.project = project;
    this.preflight = preflight;
    this.dialogs = dialogs;
    this.tasks = tasks;
    var nameCheck =
        new Refresher<>(tasks, this::nextNameCheck, found -> nameFinding.set(found.orElse(null)));
    Runnable follow =
        () -> {
          load();
          if (!name().isEmpty() || nameFinding.get() != null) nameCheck.request();
        };
    project.state().addListener((_, _, _) -> follow.run());
    name.addListener((_, _, _) -> follow.run());
    value.addListener((_, _, typed) -> store(typed.strip()));
  }

  public ObservableValue<List<ParameterRow>> rows() {
    return allRows()
        .flatMap(all -> search.map(text -> all.stream().filter(r -> r.matches(text)).toList()));
  }

  /** The row of the parameter being edited; null while the name is none of them. */
  ObservableValue<ParameterRow> edited() {
    return allRows()
        .flatMap(all ->
            name.map(_ ->
                all.stream().filter(row -> row.name().equals(name())).findFirst().orElse(null)));
  }

  /** Why the target has no parameter of the typed name; null if it has. */
  public ObservableValue<Finding> nameFinding() {
    return nameFinding;
  }

  /** The gravest finding about the parameter being edited; null when there is none. */
  public ObservableValue<Finding> valueFinding() {
    return name.flatMap(_ -> findings().map(all -> all.get(name())));
  }

  /** The gravest finding about each parameter. */
  ObservableValue<Map<String, Finding>> findings() {
    return preflight
        .result()
        .map(result ->
            result.findings().stream()
                .filter(finding -> finding.parameter() != null)
                .collect(Collectors.toMap(Finding::parameter, each -> each, (first, _) -> first)));
  }

  public List<String> completeName(String typed) {
    Catalogue catalogue = catalogue(job());
    return typed.isBlank() || catalogue.find(typed.strip()).isPresent()
        ? List.of()
        : catalogue.complete(typed.strip());
  }

  /** Completes the last entry of a list. */
  public List<String> completeValue(String typed) {
    Catalogue catalogue = catalogue(job());
    boolean takesInterfaces =
        catalogue.find(name()).filter(p -> p.type() == Parameter.Type.INTERFACES).isPresent();
    List<String> choices =
        takesInterfaces
            ? FilterMatches.choices(project.project().cluster())
            : catalogue.choices(name());
    int start = Math.max(typed.lastIndexOf(','), typed.lastIndexOf('^')) + 1;
    String last = typed.substring(start);
    if (choices.contains(last)) return List.of();
    return choices.stream()
        .filter(choice -> choice.startsWith(last))
        .map(choice -> typed.substring(0, start) + choice)
        .toList();
  }

  public void unset() {
    project.replaceJob("Reset Parameter", null, job().withoutParameter(name()));
  }

  public void readFile() {
    dialogs.chooseFile("Read Parameters", project.project().folder()).ifPresent(this::read);
  }

  public void writeFile() {
    Job job = job();
    dialogs
        .chooseFileToSave("Write Parameters", FILE_NAME)
        .ifPresent(file ->
            tasks.run(
                () -> {
                  ParameterFile.write(file, job);
                  return file;
                },
                _ -> {},
                failure -> complain(file.getFileName() + " was not written", failure)));
  }

  private void read(Path file) {
    Job before = job();
    tasks.run(
        () -> ParameterFile.read(file, before),
        after -> {
          if (before.equals(project.job())) {
            project.replaceJob("Read Parameters", null, after);
          } else if (before.name().equals(job().name())) {
            read(file);
          }
        },
        failure -> complain(file.getFileName() + " cannot be read", failure));
  }

  private void complain(String title, Exception failure) {
    dialogs.tell(Prompt.notice(Tone.BAD, title, "").withDetail(Findings.explain(failure)));
  }

  private ObservableValue<List<ParameterRow>> allRows() {
    return project.state().map(ProjectModel.State::job).map(ParameterRow::allOf).orElse(List.of());
  }

  private Callable<Optional<Finding>> nextNameCheck() {
    Job job = job();
    String typed = name();
    return () ->
        typed.isEmpty() || catalogue(job).find(typed).isPresent()
            ? Optional.empty()
            : Checker.checkParameter(Target.of(job.target()), typed, "").stream().findFirst();
  }

  private void load() {
    if (syncing) return;
    syncing = true;
    value.set(job().parameters().getOrDefault(name(), ""));
    syncing = false;
  }

  private void store(String typed) {
    if (syncing || name().isEmpty() || project.job() == null) return;
    syncing = true;
    try {
      project.replaceJob(
          "Set " + name(),
          List.of(this, name()),
          typed.isEmpty() ? job().withoutParameter(name()) : job().withParameter(name(), typed));
    } finally {
      syncing = false;
    }
  }

  private String name() {
    return name.get().strip();
  }

  private Job job() {
    return Objects.requireNonNullElseGet(project.job(), () -> Job.builder().build());
  }

  private static Catalogue catalogue(Job job) {
    return Catalogue.of(Target.of(job.target()));
  }
}
