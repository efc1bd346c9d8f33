package toybench.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FuzzTest {
  /** The first seed, the number of seeds and the targets. These extremes each filled the heap. */
  private static final String SEEDS =
      "0 4 CONTENT|NUMBERS|PRESETS|PASTES|ZIPS|TILED|LDTK|BOARDS 0 8 SAVES|LINKS|REPLAYS|GLB|.*COPIES 0 2 EXTREMES";

  @Test
  void damagedFilesAreRefusedClearlyOrWorkInASmallHeap(@TempDir Path folder) throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx512m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "-Duser.language=en",
            "-Dtoybench.root=" + System.getProperty("toybench.root"),
            // Surefire's may be one jar whose manifest names the rest, which serves as well.
            "-cp",
            System.getProperty("java.class.path"),
            Fuzzing.class.getName(),
            folder.toString());
    command.command().addAll(List.of(SEEDS.split(" ")));
    Process fuzzer = command.redirectErrorStream(true).start();
    List<String> lines = fuzzer.inputReader().lines().toList();

    assertThat(fuzzer.waitFor()).as(String.join("\n", lines)).isZero();
    for (Target target : EnumSet.complementOf(EnumSet.of(Target.PUBLIC_GLB))) {
      assertThat(lines)
          .as("%s gets past its checks", target)
          .anyMatch(line -> line.matches(target + ": [1-9]\\d* accepted.*"));
    }
  }

  @Test
  void everyStoredFormatHasASampleToDamage() {
    GameFiles.SAVES.forEach(type -> assertThat(Samples.of(type)).isNotEmpty());
  }
}
