package muster.engine.job;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Job}, starting from the defaults. */
public final class JobBuilder {
  private String name = "";
  private List<String> command = List.of();
  private @Nullable Integer ranks;
  private @Nullable Integer ranksPerHost;
  private List<String> hosts = List.of();
  private @Nullable String hostfile;
  private Mapping mapping = Mapping.SLOT;
  private Binding binding = Binding.NONE;
  private boolean oversubscribe;
  private Map<String, String> parameters = Map.of();
  private Map<String, Origin> origins = Map.of();
  private Map<String, String> environment = Map.of();
  private List<String> forwardedVariables = List.of();
  private @Nullable String workingFolder;
  private boolean tagOutput;
  private @Nullable Duration timeout;
  private Api api = Api.AUTO;
  private boolean mpjArguments;
  private String target = Job.EMBEDDED;

  JobBuilder() {}

  public JobBuilder name(String value) {
    name = value;
    return this;
  }

  public JobBuilder command(List<String> value) {
    command = value;
    return this;
  }

  public JobBuilder ranks(@Nullable Integer value) {
    ranks = value;
    return this;
  }

  public JobBuilder ranksPerHost(@Nullable Integer value) {
    ranksPerHost = value;
    return this;
  }

  public JobBuilder hosts(List<String> value) {
    hosts = value;
    return this;
  }

  public JobBuilder hostfile(@Nullable String value) {
    hostfile = value;
    return this;
  }

  public JobBuilder mapping(Mapping value) {
    mapping = value;
    return this;
  }

  public JobBuilder binding(Binding value) {
    binding = value;
    return this;
  }

  public JobBuilder oversubscribe(boolean value) {
    oversubscribe = value;
    return this;
  }

  public JobBuilder parameters(Map<String, String> value) {
    parameters = value;
    return this;
  }

  public JobBuilder origins(Map<String, Origin> value) {
    origins = value;
    return this;
  }

  public JobBuilder environment(Map<String, String> value) {
    environment = value;
    return this;
  }

  public JobBuilder forwardedVariables(List<String> value) {
    forwardedVariables = value;
    return this;
  }

  public JobBuilder workingFolder(@Nullable String value) {
    workingFolder = value;
    return this;
  }

  public JobBuilder tagOutput(boolean value) {
    tagOutput = value;
    return this;
  }

  public JobBuilder timeout(@Nullable Duration value) {
    timeout = value;
    return this;
  }

  public JobBuilder api(Api value) {
    api = value;
    return this;
  }

  public JobBuilder mpjArguments(boolean value) {
    mpjArguments = value;
    return this;
  }

  public JobBuilder target(String value) {
    target = value;
    return this;
  }

  public Job build() {
    return new Job(
        name,
        command,
        ranks,
        ranksPerHost,
        hosts,
        hostfile,
        mapping,
        binding,
        oversubscribe,
        parameters,
        origins,
        environment,
        forwardedVariables,
        workingFolder,
        tagOutput,
        timeout,
        api,
        mpjArguments,
        target);
  }
}
