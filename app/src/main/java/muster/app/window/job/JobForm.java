package muster.app.window.job;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import muster.app.window.dialog.Dialogs;
import muster.app.window.drawing.Selection;
import muster.app.window.project.ProjectModel;
import muster.engine.check.Finding;
import muster.engine.cluster.Host;
import muster.engine.job.Api;
import muster.engine.job.Binding;
import muster.engine.job.Job;
import muster.engine.job.Mapping;
import muster.engine.layout.Ink;
import muster.engine.layout.Legend;
import muster.engine.text.Ranges;
import muster.engine.text.ShellWords;
import org.jspecify.annotations.Nullable;

/** The current job as fields. What is typed goes into the project at once. */
public final class JobForm {
  /** A value that a field's menu offers. */
  public record Suggestion(String value, String label, @Nullable Ink ink) {}

  public final FormField<String> command = JobFields.command();
  public final FormField<String> workingFolder = JobFields.workingFolder();
  public final FormField<Api> api = JobFields.api();
  public final FormField<Boolean> mpjArguments = JobFields.mpjArguments();
  public final FormField<String> ranks = JobFields.ranks();
  public final FormField<String> hosts = JobFields.hosts();
  public final FormField<Mapping> mapping = JobFields.mapping();
  public final FormField<Boolean> oversubscribe = JobFields.oversubscribe();
  public final FormField<String> hostfile = JobFields.hostfile();
  public final FormField<String> ranksPerHost = JobFields.ranksPerHost();
  public final FormField<Binding> binding = JobFields.binding();
  public final FormField<String> target = JobFields.target();
  public final ListField transports = ListField.transports();
  public final ListField tcpInterfaces = ListField.interfacesOf("tcp", "TCP interfaces");
  public final ListField verbsPorts = ListField.interfacesOf("openib", "Verbs ports");
  public final FormField<List<Pair>> environment = JobFields.environment();
  public final FormField<String> timeout = JobFields.timeout();

  private final List<FormField<?>> fields =
      List.of(
          command,
          workingFolder,
          api,
          mpjArguments,
          ranks,
          hosts,
          mapping,
          oversubscribe,
          hostfile,
          ranksPerHost,
          binding,
          target,
          transports.field,
          tcpInterfaces.field,
          verbsPorts.field,
          environment,
          timeout);
  private final ObjectProperty<List<Finding>> errors = new SimpleObjectProperty<>(List.of());
  private final ProjectModel project;
  private final Selection selection;
  private final Dialogs dialogs;

  /** Set while the form and the project update each other, so that neither echoes. */
  private boolean syncing;

  public JobForm(ProjectModel project, Selection selection, Dialogs dialogs) {
    this.project = project;
    this.selection = selection;
    this.dialogs = dialogs;
    project.state().subscribe(_ -> sync(this::load));
    for (FormField<?> field : fields) {
      field.value().addListener((_, _, _) -> sync(() -> store(field)));
    }
  }

  /** About text that could not become part of the job. */
  public ObservableValue<List<Finding>> errors() {
    return errors;
  }

  /** Puts the chosen file in the program's place. A java command line is replaced whole. */
  public void chooseProgram() {
    dialogs
        .chooseProgram(project.project().folder())
        .ifPresent(file -> {
          List<String> old = Objects.requireNonNull(project.job()).command();
          String program = pathText(file);
          List<String> words = new ArrayList<>();
          // A bare name would be looked for on the PATH.
          words.add(program.matches(".*(/.*|\\.jar|\\.java)") ? program : "./" + program);
          if (!old.isEmpty() && !old.getFirst().matches("(.*/)?java")) {
            words.addAll(old.subList(1, old.size()));
          }
          command.value().setValue(ShellWords.join(words));
        });
  }

  public void chooseWorkingFolder() {
    dialogs
        .chooseFolder(project.project().folder())
        .ifPresent(folder -> workingFolder.value().setValue(pathText(folder)));
  }

  public void chooseHostfile() {
    dialogs
        .chooseFile("Choose Hostfile", project.project().folder())
        .ifPresent(file -> hostfile.value().setValue(pathText(file)));
  }

  public List<Suggestion> hostSuggestions() {
    List<Suggestion> all = new ArrayList<>();
    List<String> drawn = project.project().cluster().hosts().stream().map(Host::name).toList();
    all.add(
        new Suggestion("", drawn.isEmpty() ? "This computer" : "Every host in the drawing", null));
    if (!selection.hosts().isEmpty()) {
      String selected = Ranges.foldHosts(selection.hosts());
      all.add(new Suggestion(selected, "Selected in the drawing: " + selected, null));
    }
    for (Legend.Entry entry : networks()) {
      String members = Ranges.foldHosts(entry.network().hosts());
      if (members.isEmpty()) continue;
      all.add(
          new Suggestion(members, "On " + entry.network().name() + ": " + members, entry.ink()));
    }
    return all;
  }

  private List<Legend.Entry> networks() {
    return project.state().getValue().drawing().legend().entries();
  }

  /** Relative within the project's folder, so that the two can move together. */
  private String pathText(Path path) {
    Path folder = project.project().folder();
    return (path.startsWith(folder) ? folder.relativize(path) : path).toString();
  }

  private void load() {
    Job job = Objects.requireNonNullElse(project.job(), Job.builder().build());
    fields.forEach(field -> field.load(job));
  }

  private void store(FormField<?> field) {
    Job job = project.job();
    if (job != null) project.replaceJob("Change " + field.label(), field, field.applyTo(job));
  }

  private void sync(Runnable update) {
    if (syncing) return;
    syncing = true;
    try {
      update.run();
    } finally {
      syncing = false;
    }
    List<Finding> all = new ArrayList<>();
    for (FormField<?> field : fields) {
      Finding error = field.error().getValue();
      if (error != null) all.add(error);
    }
    errors.set(all);
  }
}
