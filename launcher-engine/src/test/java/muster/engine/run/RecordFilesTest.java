package muster.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class RecordFilesTest {
  @TempDir Path folder;

  @Test
  void everyRangeOfLinesCanBeRead() throws IOException {
    OutputReader reader =
        record(
            1000,
            Blocks.of(0, "a\r\n\nb\n"),
            Blocks.of(1, "long"),
            Blocks.of(1, " and"),
            Blocks.of(1, " longer\nc\n"),
            Blocks.of(0, "open"),
            Blocks.of(1, "d\n"));
    List<String> all = List.of("0a", "0", "0b", "1long", "1c", "0open", "1d");
    assertThat(reader.lineCount()).isEqualTo(all.size());
    for (int from = 0; from <= all.size(); from++) {
      for (int count = 0; count <= all.size(); count++) {
        assertThat(reader.lines(from, count).stream().map(line -> line.rank() + line.text()))
            .isEqualTo(all.subList(from, Math.min(all.size(), from + count)));
      }
    }
  }

  @Test
  void aFullRecordStillGetsEachRanksLastWords() throws IOException {
    List<OutputBlock> blocks = new ArrayList<>();
    for (int i = 0; i < 10_000; i++) blocks.add(Blocks.of(0, "line " + i + "\n"));
    blocks.add(Blocks.of(1, "dying\n"));
    OutputReader reader = record(1000, blocks.toArray(OutputBlock[]::new));
    assertThat(Files.size(folder.resolve(OutputFile.DATA))).isLessThan(6000);
    assertThat(reader.lines(0, 10_000).stream().map(OutputLine::text))
        .startsWith("line 0")
        .endsWith("line 9999", "dying")
        .allMatch(text -> text.matches("line \\d+|dying"));
  }

  @Test
  void eventsAreJsonWhateverTheirText() throws IOException {
    String text = "\"\\\n\t\0 é 💥";
    try (EventLog log = new EventLog(folder)) {
      log.write("test", "map", Map.of(text, List.of(1, Channel.STDERR)), "absent", null);
    }
    JsonNode event = new ObjectMapper().readTree(folder.resolve(EventLog.FILE).toFile());
    assertThat(event.get("map").get(text)).hasToString("[1,\"stderr\"]");
    assertThat(event.has("absent")).isFalse();
  }

  @Test
  void runsOfOneInstantGetPrivateFoldersOfTheirOwn() throws IOException {
    Path first = RunFolders.create(folder, Instant.EPOCH);
    assertThat(RunFolders.create(folder, Instant.EPOCH)).isNotEqualTo(first);
    assertThat(first.getFileName().toString()).startsWith("19700101-000000-000-");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(first)))
        .isEqualTo("rwx------");
  }

  @Test
  void theOldestRecordsGoButNotLiveOnesOrStrangers() throws IOException {
    Path stranger = Files.createDirectory(folder.resolve("1-notes"));
    List<Path> runs = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      Path run = RunFolders.create(folder, Instant.ofEpochSecond(i));
      Files.write(run.resolve("data"), new byte[100_000]);
      if (i > 0) Files.delete(run.resolve(RunFolders.SCRATCH));
      runs.add(run);
    }
    RunFolders.prune(folder, 3, Long.MAX_VALUE);
    assertThat(runs).map(Files::exists).containsExactly(true, false, true, true, true);
    RunFolders.prune(folder, 3, 150_000);
    assertThat(runs).map(Files::exists).containsExactly(true, false, false, false, true);
    assertThat(stranger).exists();
  }

  private OutputReader record(long maxBytes, OutputBlock... blocks) throws IOException {
    OutputWriter writer = new OutputWriter(folder, maxBytes);
    try (writer) {
      for (OutputBlock block : blocks) writer.append(block);
    }
    return writer.reader();
  }
}
